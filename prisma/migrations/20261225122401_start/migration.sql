-- CreateEnum
CREATE TYPE "token_kind" AS ENUM ('SESSION', 'PERSONAL', 'OAUTH');

-- CreateEnum
CREATE TYPE "challenge_status" AS ENUM ('OPEN', 'ACCEPTED', 'DECLINED', 'WITHDRAWN');

-- CreateEnum
CREATE TYPE "seat" AS ENUM ('FIRST', 'SECOND');

-- CreateEnum
CREATE TYPE "match_status" AS ENUM ('ACTIVE', 'FINISHED');

-- CreateEnum
CREATE TYPE "result_reason" AS ENUM ('SYSTEM_DOWN', 'CONCEDED', 'TIMED_OUT', 'DRAW_AGREED', 'ABORTED');

-- CreateEnum
CREATE TYPE "origin" AS ENUM ('REQUEST', 'STOP', 'PLAN', 'BOT', 'CLOCK', 'ADMIN');

-- CreateTable
CREATE TABLE "accounts" (
    "id" UUID NOT NULL,
    "username" TEXT NOT NULL,
    "username_key" TEXT NOT NULL,
    "password_hash" TEXT,
    "roles" TEXT[],
    "email" TEXT,
    "email_verified_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "suspended_at" TIMESTAMPTZ(3),
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "accounts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tokens" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "kind" "token_kind" NOT NULL,
    "name" TEXT,
    "scopes" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "last_used_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resets_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "challenges" (
    "id" UUID NOT NULL,
    "challenger_id" UUID NOT NULL,
    "opponent_id" UUID,
    "listed" BOOLEAN NOT NULL,
    "terms" JSONB NOT NULL,
    "deck" JSONB NOT NULL,
    "seed" TEXT NOT NULL,
    "status" "challenge_status" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "match_id" UUID,

    CONSTRAINT "challenges_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "matches" (
    "id" UUID NOT NULL,
    "first_id" UUID NOT NULL,
    "second_id" UUID NOT NULL,
    "release" INTEGER NOT NULL,
    "terms" JSONB NOT NULL,
    "public" BOOLEAN NOT NULL,
    "seed_commitment" TEXT NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "revision" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "first_bank" DOUBLE PRECISION NOT NULL,
    "second_bank" DOUBLE PRECISION NOT NULL,
    "clock_runs_from" TIMESTAMPTZ(3) NOT NULL,
    "deadline" TIMESTAMPTZ(3),
    "due_at" TIMESTAMPTZ(3),
    "awaiting" "seat",
    "swept_version" INTEGER NOT NULL,
    "reminded" BOOLEAN NOT NULL,
    "status" "match_status" NOT NULL,
    "winner" "seat",
    "reason" "result_reason",
    "finished_at" TIMESTAMPTZ(3),
    "draw_offer" "seat",
    "first_vacation_until" TIMESTAMPTZ(3),
    "second_vacation_until" TIMESTAMPTZ(3),
    "orders" JSONB NOT NULL,

    CONSTRAINT "matches_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "set_ups" (
    "match_id" UUID NOT NULL,
    "rules_version" INTEGER NOT NULL,
    "format" JSONB NOT NULL,
    "challenger_deck" JSONB NOT NULL,
    "acceptor_deck" JSONB NOT NULL,
    "seed" TEXT NOT NULL,
    "nonce" TEXT NOT NULL,

    CONSTRAINT "set_ups_pkey" PRIMARY KEY ("match_id")
);

-- CreateTable
CREATE TABLE "actions" (
    "match_id" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "seat" "seat",
    "origin" "origin" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "action" JSONB NOT NULL,
    "handed_to" "seat",
    "deadline" TIMESTAMPTZ(3),

    CONSTRAINT "actions_pkey" PRIMARY KEY ("match_id","sequence")
);

-- CreateTable
CREATE TABLE "default_stops" (
    "account_id" UUID NOT NULL,
    "stops" TEXT[],

    CONSTRAINT "default_stops_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "vacations" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "vacations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "heartbeat" (
    "id" INTEGER NOT NULL,
    "alive_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "heartbeat_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "accounts_username_key_key" ON "accounts"("username_key");

-- CreateIndex
CREATE INDEX "accounts_email_idx" ON "accounts"("email");

-- CreateIndex
CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");

-- CreateIndex
CREATE INDEX "tokens_account_id_idx" ON "tokens"("account_id");

-- CreateIndex
CREATE UNIQUE INDEX "challenges_match_id_key" ON "challenges"("match_id");

-- CreateIndex
CREATE INDEX "challenges_challenger_id_id_idx" ON "challenges"("challenger_id", "id");

-- CreateIndex
CREATE INDEX "challenges_opponent_id_id_idx" ON "challenges"("opponent_id", "id");

-- CreateIndex
CREATE INDEX "challenges_listed_status_id_idx" ON "challenges"("listed", "status", "id");

-- CreateIndex
CREATE INDEX "matches_first_id_status_id_idx" ON "matches"("first_id", "status", "id");

-- CreateIndex
CREATE INDEX "matches_second_id_status_id_idx" ON "matches"("second_id", "status", "id");

-- CreateIndex
CREATE INDEX "matches_public_status_id_idx" ON "matches"("public", "status", "id");

-- CreateIndex
CREATE INDEX "matches_due_at_idx" ON "matches"("due_at");

-- CreateIndex
CREATE INDEX "vacations_account_id_ends_at_idx" ON "vacations"("account_id", "ends_at");

-- AddForeignKey
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_challenger_id_fkey" FOREIGN KEY ("challenger_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_opponent_id_fkey" FOREIGN KEY ("opponent_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "matches" ADD CONSTRAINT "matches_first_id_fkey" FOREIGN KEY ("first_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "matches" ADD CONSTRAINT "matches_second_id_fkey" FOREIGN KEY ("second_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "set_ups" ADD CONSTRAINT "set_ups_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "actions" ADD CONSTRAINT "actions_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "default_stops" ADD CONSTRAINT "default_stops_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "vacations" ADD CONSTRAINT "vacations_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The log is the truth, so nothing may rewrite it.
CREATE FUNCTION refuse_to_rewrite_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'An action is never changed or deleted.';
END
$$;

CREATE TRIGGER actions_are_permanent BEFORE UPDATE OR DELETE ON "actions"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_rewrite_log();
