-- CreateEnum
CREATE TYPE "queue_status" AS ENUM ('WAITING', 'PAIRED', 'LEFT', 'DROPPED');

-- AlterTable
ALTER TABLE "challenges" ADD COLUMN     "rematch_of_id" UUID;

-- CreateTable
CREATE TABLE "queue_entries" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "terms" JSONB NOT NULL,
    "deck" JSONB NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "release" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,
    "status" "queue_status" NOT NULL,
    "why_dropped" TEXT,
    "joined_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "match_id" UUID,

    CONSTRAINT "queue_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "blocks" (
    "id" UUID NOT NULL,
    "blocker_id" UUID NOT NULL,
    "blocked_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "blocks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ratings" (
    "account_id" UUID NOT NULL,
    "format" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,
    "rated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("account_id","format")
);

-- CreateTable
CREATE TABLE "rating_changes" (
    "account_id" UUID NOT NULL,
    "format" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "match_id" UUID NOT NULL,
    "seat" "seat" NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rating_changes_pkey" PRIMARY KEY ("account_id","format","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "queue_entries_account_id_key" ON "queue_entries"("account_id");

-- CreateIndex
CREATE INDEX "queue_entries_status_expires_at_idx" ON "queue_entries"("status", "expires_at");

-- CreateIndex
CREATE INDEX "blocks_blocked_id_idx" ON "blocks"("blocked_id");

-- CreateIndex
CREATE UNIQUE INDEX "blocks_blocker_id_blocked_id_key" ON "blocks"("blocker_id", "blocked_id");

-- CreateIndex
CREATE INDEX "ratings_format_rating_account_id_idx" ON "ratings"("format", "rating", "account_id");

-- CreateIndex
CREATE UNIQUE INDEX "rating_changes_match_id_seat_key" ON "rating_changes"("match_id", "seat");

-- CreateIndex
CREATE INDEX "challenges_rematch_of_id_idx" ON "challenges"("rematch_of_id");

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_rematch_of_id_fkey" FOREIGN KEY ("rematch_of_id") REFERENCES "matches"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "queue_entries" ADD CONSTRAINT "queue_entries_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "queue_entries" ADD CONSTRAINT "queue_entries_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocker_id_fkey" FOREIGN KEY ("blocker_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_fkey" FOREIGN KEY ("blocked_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_account_id_format_fkey" FOREIGN KEY ("account_id", "format") REFERENCES "ratings"("account_id", "format") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
