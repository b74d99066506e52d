-- CreateEnum
CREATE TYPE "webhook_format" AS ENUM ('STANDARD', 'DISCORD', 'SLACK');

-- CreateEnum
CREATE TYPE "delivery_status" AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

-- CreateEnum
CREATE TYPE "delivery_failure" AS ENUM ('ADDRESS_REFUSED', 'UNREACHABLE', 'TIMED_OUT', 'REDIRECTED', 'REJECTED');

-- CreateEnum
CREATE TYPE "mail_token_purpose" AS ENUM ('VERIFY_ADDRESS', 'RESET_PASSWORD');

-- CreateTable
CREATE TABLE "webhooks" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "format" "webhook_format" NOT NULL,
    "kinds" TEXT[],
    "secret" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "failing_since" TIMESTAMPTZ(3),
    "switched_off_at" TIMESTAMPTZ(3),
    "calling_id" UUID,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "id" UUID NOT NULL,
    "webhook_id" UUID NOT NULL,
    "notice_id" UUID NOT NULL,
    "kind" TEXT,
    "body" TEXT,
    "status" "delivery_status" NOT NULL,
    "waiting" BOOLEAN NOT NULL DEFAULT false,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "last_attempt_at" TIMESTAMPTZ(3),
    "next_attempt_at" TIMESTAMPTZ(3),
    "response_status" INTEGER,
    "failure" "delivery_failure",

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "mail_choices" (
    "account_id" UUID NOT NULL,
    "kinds" TEXT[],
    "unsubscribe_token" TEXT NOT NULL,

    CONSTRAINT "mail_choices_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "mail_tokens" (
    "hash" TEXT NOT NULL,
    "account_id" UUID NOT NULL,
    "purpose" "mail_token_purpose" NOT NULL,
    "credentials" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "mail_tokens_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE INDEX "webhooks_account_id_idx" ON "webhooks"("account_id");

-- CreateIndex
CREATE INDEX "deliveries_webhook_id_id_idx" ON "deliveries"("webhook_id", "id");

-- CreateIndex
CREATE INDEX "deliveries_webhook_id_waiting_id_idx" ON "deliveries"("webhook_id", "waiting", "id");

-- CreateIndex
CREATE INDEX "deliveries_created_at_idx" ON "deliveries"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "deliveries_webhook_id_notice_id_key" ON "deliveries"("webhook_id", "notice_id");

-- CreateIndex
CREATE UNIQUE INDEX "mail_choices_unsubscribe_token_key" ON "mail_choices"("unsubscribe_token");

-- CreateIndex
CREATE INDEX "mail_tokens_account_id_idx" ON "mail_tokens"("account_id");

-- AddForeignKey
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail_choices" ADD CONSTRAINT "mail_choices_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail_tokens" ADD CONSTRAINT "mail_tokens_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
