-- AlterTable
ALTER TABLE "card_revisions" ADD COLUMN     "artist" TEXT,
ADD COLUMN     "rarity" TEXT,
ADD COLUMN     "tags" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "draft" ADD COLUMN     "keywords" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "releases" ADD COLUMN     "keywords" JSONB NOT NULL DEFAULT '[]';
