-- CreateEnum
CREATE TYPE "card_kind" AS ENUM ('VIRUS', 'ANTI_VIRUS', 'INPUT');

-- CreateTable
CREATE TABLE "releases" (
    "number" INTEGER NOT NULL,
    "notes" TEXT,
    "published_at" TIMESTAMPTZ(3) NOT NULL,
    "formats" JSONB NOT NULL,
    "starter_decks" JSONB NOT NULL,

    CONSTRAINT "releases_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "card_revisions" (
    "id" UUID NOT NULL,
    "release_number" INTEGER,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "card_kind" NOT NULL,
    "memory" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "sentences" JSONB NOT NULL,
    "flavour" TEXT,
    "image_url" TEXT,
    "set_name" TEXT,
    "retired" BOOLEAN NOT NULL,
    "author_id" UUID,

    CONSTRAINT "card_revisions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "draft" (
    "id" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "formats" JSONB NOT NULL,
    "starter_decks" JSONB NOT NULL,
    "changed_at" JSONB NOT NULL,

    CONSTRAINT "draft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "decks" (
    "id" UUID NOT NULL,
    "owner_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "entries" JSONB NOT NULL,

    CONSTRAINT "decks_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "card_revisions_release_number_idx" ON "card_revisions"("release_number");

-- CreateIndex
CREATE UNIQUE INDEX "card_revisions_code_release_number_key" ON "card_revisions"("code", "release_number");

-- CreateIndex
CREATE INDEX "decks_owner_id_id_idx" ON "decks"("owner_id", "id");

-- AddForeignKey
ALTER TABLE "card_revisions" ADD CONSTRAINT "card_revisions_release_number_fkey" FOREIGN KEY ("release_number") REFERENCES "releases"("number") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "card_revisions" ADD CONSTRAINT "card_revisions_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "decks" ADD CONSTRAINT "decks_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "accounts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Matches replay from their release, so nothing published may change.
CREATE FUNCTION refuse_to_rewrite_release() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'A release is never changed or deleted.';
END
$$;

CREATE TRIGGER releases_are_permanent BEFORE UPDATE OR DELETE ON "releases"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_rewrite_release();

CREATE TRIGGER published_revisions_are_permanent BEFORE UPDATE OR DELETE ON "card_revisions"
    FOR EACH ROW WHEN (OLD."release_number" IS NOT NULL) EXECUTE FUNCTION refuse_to_rewrite_release();
