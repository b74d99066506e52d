-- AlterTable
ALTER TABLE "mail_choices" ADD COLUMN     "digest" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "matches" ADD COLUMN     "first_time_given" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "first_weekend_zone" TEXT,
ADD COLUMN     "second_time_given" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "second_weekend_zone" TEXT,
ADD COLUMN     "sent_from" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- CreateTable
CREATE TABLE "clock_settings" (
    "account_id" UUID NOT NULL,
    "time_zone" TEXT,
    "auto_vacation" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "clock_settings_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "match_notes" (
    "account_id" UUID NOT NULL,
    "match_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "match_notes_pkey" PRIMARY KEY ("account_id","match_id")
);

-- CreateTable
CREATE TABLE "digest_entries" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "notice" JSONB NOT NULL,

    CONSTRAINT "digest_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "push_subscriptions" (
    "token_id" UUID NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "kinds" TEXT[],

    CONSTRAINT "push_subscriptions_pkey" PRIMARY KEY ("token_id")
);

-- CreateTable
CREATE TABLE "push_keys" (
    "id" INTEGER NOT NULL,
    "public_key" TEXT NOT NULL,
    "private_key" TEXT NOT NULL,

    CONSTRAINT "push_keys_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "digest_entries_account_id_at_idx" ON "digest_entries"("account_id", "at");

-- CreateIndex
CREATE UNIQUE INDEX "push_subscriptions_endpoint_key" ON "push_subscriptions"("endpoint");

-- AddForeignKey
ALTER TABLE "clock_settings" ADD CONSTRAINT "clock_settings_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "match_notes" ADD CONSTRAINT "match_notes_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "match_notes" ADD CONSTRAINT "match_notes_match_id_fkey" FOREIGN KEY ("match_id") REFERENCES "matches"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "digest_entries" ADD CONSTRAINT "digest_entries_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_token_id_fkey" FOREIGN KEY ("token_id") REFERENCES "tokens"("id") ON DELETE CASCADE ON UPDATE CASCADE;
