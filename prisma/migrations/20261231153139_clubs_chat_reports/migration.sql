-- AlterTable
ALTER TABLE "accounts" ADD COLUMN     "muted_until" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "rulings" ADD COLUMN     "actor_id" UUID,
ADD COLUMN     "creation_key" TEXT;

-- AlterTable
ALTER TABLE "tournaments" ADD COLUMN     "club_id" UUID,
ADD COLUMN     "creation_key" TEXT;

-- AlterTable
ALTER TABLE "webhooks" ADD COLUMN     "club_id" UUID;

-- CreateTable
CREATE TABLE "rooms" (
    "key" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "messages" (
    "id" UUID NOT NULL,
    "room_key" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "changed" INTEGER NOT NULL,
    "author_id" UUID NOT NULL,
    "text" TEXT,
    "creation_key" TEXT,
    "sent_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "room_marks" (
    "room_key" TEXT NOT NULL,
    "account_id" UUID NOT NULL,
    "read_through" INTEGER NOT NULL DEFAULT 0,
    "unread" BOOLEAN NOT NULL DEFAULT false,
    "told_of" INTEGER NOT NULL DEFAULT 0,
    "told_at" TIMESTAMPTZ(3),
    "muted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "room_marks_pkey" PRIMARY KEY ("room_key","account_id")
);

-- CreateTable
CREATE TABLE "clubs" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "join_code" TEXT NOT NULL,
    "creation_key" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "clubs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "club_members" (
    "id" UUID NOT NULL,
    "club_id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "role" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "club_members_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "host_list_entries" (
    "id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "list" TEXT NOT NULL,
    "host_id" UUID NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "host_list_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reports" (
    "id" UUID NOT NULL,
    "reporter_id" UUID NOT NULL,
    "host_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "subject_id" UUID NOT NULL,
    "room_key" TEXT,
    "quote" TEXT,
    "reason" TEXT NOT NULL,
    "made_at" TIMESTAMPTZ(3) NOT NULL,
    "verdict" TEXT,
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "reports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "warnings" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "muted_until" TIMESTAMPTZ(3),
    "at" TIMESTAMPTZ(3) NOT NULL,
    "acknowledged_at" TIMESTAMPTZ(3),

    CONSTRAINT "warnings_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "messages_room_key_changed_idx" ON "messages"("room_key", "changed");

-- CreateIndex
CREATE UNIQUE INDEX "messages_room_key_number_key" ON "messages"("room_key", "number");

-- CreateIndex
CREATE UNIQUE INDEX "messages_author_id_creation_key_key" ON "messages"("author_id", "creation_key");

-- CreateIndex
CREATE INDEX "room_marks_account_id_unread_idx" ON "room_marks"("account_id", "unread");

-- CreateIndex
CREATE INDEX "clubs_open_id_idx" ON "clubs"("open", "id");

-- CreateIndex
CREATE INDEX "club_members_account_id_idx" ON "club_members"("account_id");

-- CreateIndex
CREATE UNIQUE INDEX "club_members_club_id_account_id_key" ON "club_members"("club_id", "account_id");

-- CreateIndex
CREATE INDEX "host_list_entries_host_id_idx" ON "host_list_entries"("host_id");

-- CreateIndex
CREATE UNIQUE INDEX "host_list_entries_owner_id_list_host_id_key" ON "host_list_entries"("owner_id", "list", "host_id");

-- CreateIndex
CREATE INDEX "reports_verdict_id_idx" ON "reports"("verdict", "id");

-- CreateIndex
CREATE INDEX "reports_reporter_id_idx" ON "reports"("reporter_id");

-- CreateIndex
CREATE INDEX "reports_host_id_idx" ON "reports"("host_id");

-- CreateIndex
CREATE INDEX "warnings_account_id_id_idx" ON "warnings"("account_id", "id");

-- CreateIndex
CREATE INDEX "tournaments_club_id_id_idx" ON "tournaments"("club_id", "id");

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_room_key_fkey" FOREIGN KEY ("room_key") REFERENCES "rooms"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_marks" ADD CONSTRAINT "room_marks_room_key_fkey" FOREIGN KEY ("room_key") REFERENCES "rooms"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_marks" ADD CONSTRAINT "room_marks_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "host_list_entries" ADD CONSTRAINT "host_list_entries_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "host_list_entries" ADD CONSTRAINT "host_list_entries_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_fkey" FOREIGN KEY ("reporter_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "warnings" ADD CONSTRAINT "warnings_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
