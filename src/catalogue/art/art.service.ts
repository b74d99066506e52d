import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type { Host } from '../../accounts/account.shapes.js';
import { AuditLogWriter } from '../../accounts/audit-log-writer.js';
import { Database } from '../../platform/database/database.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { after, DAY } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { ART_FOLDER, ART_PATH } from './art-path.js';
import { ART_LIMITS, type CardArt } from './art.shapes.js';
import { reEncode } from './re-encode.js';

const KEPT_UNUSED = 30 * DAY;

const DELETE_UNUSED = {
  name: 'delete-unused-art',
  text: `
    DELETE FROM card_art WHERE uploaded_at < $1 AND NOT EXISTS (
      SELECT FROM (SELECT image_url FROM card_revisions UNION ALL SELECT content ->> 'imageUrl' FROM unfinished_cards) used
      WHERE image_url = $2 || hash || '.webp'
    )`,
};

/** Pictures live in the database, so that every server has them and so does a backup. */
@Injectable()
export class ArtService {
  constructor(
    private readonly database: Database,
    private readonly auditLog: AuditLogWriter,
    private readonly time: Time,
  ) {}

  async upload(editor: Host, file: Buffer): Promise<CardArt> {
    const { image, width, height } = await reEncode(file);
    const hash = createHash('sha256').update(image).digest('hex');
    const uploadedAt = this.time.now();
    await this.database.transaction(async (tx) => {
      await tx.query(DELETE_UNUSED, [after(uploadedAt, -KEPT_UNUSED), ART_FOLDER]);
      if ((await tx.prisma.cardArt.count()) >= ART_LIMITS.pictures) {
        throw new ApiError(
          'LIMIT_REACHED',
          `The server holds at most ${ART_LIMITS.pictures.toLocaleString('en')} pictures.`,
        );
      }
      const create = { hash, image: new Uint8Array(image), uploadedAt };
      await tx.prisma.cardArt.upsert({ where: { hash }, create, update: { uploadedAt }, select: { hash: true } });
      await this.auditLog.record(editor, { act: 'ART_UPLOADED', subject: hash, text: 'Uploaded card art.' }, tx);
    });
    return { url: `${ART_FOLDER}${hash}.webp`, width, height };
  }

  async read(fileName: string): Promise<Uint8Array> {
    const hash = ART_PATH.exec(ART_FOLDER + fileName)?.[1];
    const art = hash && (await this.database.prisma.cardArt.findUnique({ where: { hash } }));
    if (!art) throw notFound('picture');
    return art.image;
  }
}
