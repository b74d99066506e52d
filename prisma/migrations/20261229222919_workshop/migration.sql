-- AlterTable
ALTER TABLE "playtests" ADD COLUMN     "pilots" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "rerun_of_id" UUID,
ADD COLUMN     "samples" JSONB;

-- CreateTable
CREATE TABLE "unfinished_cards" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "content" JSONB NOT NULL,
    "author_id" UUID NOT NULL,

    CONSTRAINT "unfinished_cards_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "card_art" (
    "hash" TEXT NOT NULL,
    "image" BYTEA NOT NULL,
    "uploaded_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "card_art_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "deck_searches" (
    "id" UUID NOT NULL,
    "author_id" UUID NOT NULL,
    "format" TEXT NOT NULL,
    "field" JSONB NOT NULL,
    "frozen" JSONB NOT NULL,
    "seconds" INTEGER NOT NULL,
    "seconds_spent" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "played" INTEGER NOT NULL DEFAULT 0,
    "checkpoint" JSONB,
    "decks" JSONB NOT NULL DEFAULT '[]',
    "status" "playtest_status" NOT NULL DEFAULT 'QUEUED',
    "run_id" UUID,
    "alive_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "deck_searches_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reviews" (
    "id" UUID NOT NULL,
    "author_id" UUID NOT NULL,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "findings" JSONB,
    "status" "playtest_status" NOT NULL DEFAULT 'QUEUED',
    "run_id" UUID,
    "alive_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "reviews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "card_tallies" (
    "code" TEXT NOT NULL,
    "rules_key" TEXT NOT NULL,
    "tally" JSONB NOT NULL,

    CONSTRAINT "card_tallies_pkey" PRIMARY KEY ("code","rules_key")
);

-- CreateTable
CREATE TABLE "tally_cursor" (
    "id" INTEGER NOT NULL,
    "finished_at" TIMESTAMPTZ(3) NOT NULL,
    "match_id" UUID NOT NULL,

    CONSTRAINT "tally_cursor_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "unfinished_cards_code_key" ON "unfinished_cards"("code");

-- CreateIndex
CREATE INDEX "deck_searches_status_idx" ON "deck_searches"("status");

-- CreateIndex
CREATE INDEX "reviews_author_id_status_idx" ON "reviews"("author_id", "status");

-- CreateIndex
CREATE INDEX "matches_finished_at_id_idx" ON "matches"("finished_at", "id");

-- AddForeignKey
ALTER TABLE "unfinished_cards" ADD CONSTRAINT "unfinished_cards_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deck_searches" ADD CONSTRAINT "deck_searches_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_id_fkey" FOREIGN KEY ("id") REFERENCES "matches"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
