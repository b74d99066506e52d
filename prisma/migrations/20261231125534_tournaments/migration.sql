-- AlterTable
ALTER TABLE "matches" ADD COLUMN     "paused_until" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "tournaments" (
    "id" UUID NOT NULL,
    "organiser_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "joining" TEXT NOT NULL,
    "deck_lists" TEXT NOT NULL,
    "locked_decks" BOOLEAN NOT NULL,
    "paced" BOOLEAN NOT NULL,
    "best_of" INTEGER NOT NULL,
    "rounds" INTEGER,
    "round" INTEGER NOT NULL DEFAULT 0,
    "terms" JSONB NOT NULL,
    "release" INTEGER,
    "paused_until" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "started_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "tournaments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "entrants" (
    "tournament_id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "status" TEXT NOT NULL,
    "deck" JSONB NOT NULL,
    "seed" INTEGER,
    "joined_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "entrants_pkey" PRIMARY KEY ("tournament_id","account_id")
);

-- CreateTable
CREATE TABLE "tournament_pairings" (
    "id" UUID NOT NULL,
    "tournament_id" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "slot" INTEGER NOT NULL,
    "host_ids" UUID[],
    "outcome" TEXT,
    "winner_id" UUID,
    "needs_match" BOOLEAN NOT NULL,
    "challenged_at" TIMESTAMPTZ(3),

    CONSTRAINT "tournament_pairings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tournament_matches" (
    "match_id" UUID NOT NULL,
    "pairing_id" UUID NOT NULL,

    CONSTRAINT "tournament_matches_pkey" PRIMARY KEY ("match_id")
);

-- CreateTable
CREATE TABLE "rulings" (
    "id" UUID NOT NULL,
    "tournament_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "text" TEXT NOT NULL,
    "host_ids" UUID[],
    "reason" TEXT,

    CONSTRAINT "rulings_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "tournaments_status_id_idx" ON "tournaments"("status", "id");

-- CreateIndex
CREATE INDEX "tournaments_organiser_id_idx" ON "tournaments"("organiser_id");

-- CreateIndex
CREATE INDEX "entrants_account_id_idx" ON "entrants"("account_id");

-- CreateIndex
CREATE INDEX "tournament_pairings_tournament_id_outcome_idx" ON "tournament_pairings"("tournament_id", "outcome");

-- CreateIndex
CREATE UNIQUE INDEX "tournament_pairings_tournament_id_round_slot_key" ON "tournament_pairings"("tournament_id", "round", "slot");

-- CreateIndex
CREATE INDEX "tournament_matches_pairing_id_idx" ON "tournament_matches"("pairing_id");

-- CreateIndex
CREATE INDEX "rulings_tournament_id_id_idx" ON "rulings"("tournament_id", "id");

-- AddForeignKey
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_organiser_id_fkey" FOREIGN KEY ("organiser_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_pairings" ADD CONSTRAINT "tournament_pairings_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_matches" ADD CONSTRAINT "tournament_matches_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_matches" ADD CONSTRAINT "tournament_matches_pairing_id_fkey" FOREIGN KEY ("pairing_id") REFERENCES "tournament_pairings"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
