import { Get, Post, Res, StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Access } from '../../accounts/auth/access.js';
import { CurrentCaller, type Caller } from '../../accounts/auth/caller.js';
import { Answers, PathParam, RestController } from '../../platform/api/rest/decorators.js';
import { AnswersFile, SentFile, TakesFile } from '../file-routes.js';
import { ArtService } from './art.service.js';
import { ART_LIMITS, ART_TOO_LARGE, ART_TYPES, ArtFileName, CardArt } from './art.shapes.js';

const WEBP = 'image/webp';

@RestController('Draft')
export class ArtController {
  constructor(private readonly art: ArtService) {}

  @Post('admin/art')
  @TakesFile({ types: ART_TYPES, bytes: ART_LIMITS.bytes, tooLarge: ART_TOO_LARGE, access: 'edit-cards' })
  @Answers(CardArt, 'Store a picture for a card')
  uploadCardArt(@CurrentCaller() caller: Caller, @SentFile() { bytes }: SentFile): Promise<CardArt> {
    return this.art.upload(caller, bytes);
  }

  @Access('anyone')
  @Get('art/:file')
  @AnswersFile(WEBP, "Get a card's uploaded picture")
  async cardArt(
    @PathParam('file', ArtFileName) file: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const image = await this.art.read(file);
    // Its name is its hash.
    void reply
      .header('cache-control', 'public, max-age=31536000, immutable')
      .header('cross-origin-resource-policy', 'cross-origin');
    return new StreamableFile(image, { type: WEBP });
  }
}
