-- CreateEnum
CREATE TYPE "playtest_status" AS ENUM ('QUEUED', 'RUNNING', 'FINISHED', 'CANCELLED', 'FAILED');

-- CreateTable
CREATE TABLE "playtests" (
    "id" UUID NOT NULL,
    "author_id" UUID NOT NULL,
    "format" TEXT NOT NULL,
    "decks" JSONB NOT NULL,
    "matches" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "frozen" JSONB NOT NULL,
    "status" "playtest_status" NOT NULL,
    "played" INTEGER NOT NULL,
    "run_id" UUID,
    "alive_at" TIMESTAMPTZ(3),
    "report" JSONB,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "playtests_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "playtests_status_idx" ON "playtests"("status");

-- AddForeignKey
ALTER TABLE "playtests" ADD CONSTRAINT "playtests_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
