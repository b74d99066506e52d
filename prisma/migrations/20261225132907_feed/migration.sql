-- CreateTable
CREATE TABLE "feeds" (
    "host_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "feeds_pkey" PRIMARY KEY ("host_id")
);

-- CreateTable
CREATE TABLE "feed_entries" (
    "host_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "match_version" INTEGER,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "opponent_id" UUID NOT NULL,
    "match_id" UUID,
    "challenge_id" UUID,
    "kind" TEXT NOT NULL,
    "you" TEXT,
    "result" JSONB,

    CONSTRAINT "feed_entries_pkey" PRIMARY KEY ("host_id","version")
);

-- CreateIndex
CREATE INDEX "feed_entries_at_idx" ON "feed_entries" USING BRIN ("at");
