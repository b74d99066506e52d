-- CreateTable
CREATE TABLE "invitations" (
    "id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "uses_left" INTEGER NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "shared_decks" (
    "id" UUID NOT NULL,
    "deck_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "entries" JSONB NOT NULL,
    "description" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "shows_record" BOOLEAN NOT NULL,
    "shared_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "shared_decks_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "invitations_hash_key" ON "invitations"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "shared_decks_deck_id_key" ON "shared_decks"("deck_id");

-- CreateIndex
CREATE INDEX "shared_decks_listed_id_idx" ON "shared_decks"("listed", "id");

-- AddForeignKey
ALTER TABLE "shared_decks" ADD CONSTRAINT "shared_decks_deck_id_fkey" FOREIGN KEY ("deck_id") REFERENCES "decks"("id") ON DELETE CASCADE ON UPDATE CASCADE;
