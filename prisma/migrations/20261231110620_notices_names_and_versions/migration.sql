-- AlterTable
ALTER TABLE "accounts" ADD COLUMN     "look_alike_key" TEXT;

-- AlterTable
ALTER TABLE "decks" ADD COLUMN     "creation_key" TEXT,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "matches" ADD COLUMN     "draw_events" JSONB,
ADD COLUMN     "first_draw_version" INTEGER,
ADD COLUMN     "second_draw_version" INTEGER,
ADD COLUMN     "why_aborted" TEXT;

-- AlterTable
ALTER TABLE "tokens" ADD COLUMN     "used" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "webhooks" ADD COLUMN     "paused_until" TIMESTAMPTZ(3),
ADD COLUMN     "why_off" TEXT;

-- CreateIndex
CREATE INDEX "accounts_look_alike_key_idx" ON "accounts"("look_alike_key");

-- The key of each existing name, as `lookAlikeKey` makes it.
UPDATE "accounts" SET "look_alike_key" = encode(sha256(convert_to(
  replace(replace(translate("username_key", 'i10_', 'llo-'), 'rn', 'm'), 'vv', 'w'), 'UTF8')), 'hex')
WHERE "closed_at" IS NULL;
