import { z } from 'zod';
import { shape } from '../../platform/api/shapes.js';

export const ART_LIMITS = { bytes: 5 * 2 ** 20, pixels: 25_000_000, side: 640, pictures: 20_000 };
export const ART_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'];
export const ART_TOO_LARGE = `A picture may have at most ${ART_LIMITS.bytes / 2 ** 20} MB and ${ART_LIMITS.pixels / 1e6} million pixels. Save it smaller.`;

export const ArtFile = z
  .base64()
  .max(Math.ceil(ART_LIMITS.bytes / 3) * 4, ART_TOO_LARGE)
  .describe('The bytes of a PNG, JPEG, WebP or GIF file.');

export const CardArt = shape('CardArt', `An uploaded picture, as WebP of at most ${ART_LIMITS.side} pixels a side.`, {
  url: z.string().describe("Its path on this server, for a card's `imageUrl`. Anyone who has it can see the picture."),
  width: z.int().describe('In pixels.'),
  height: z.int().describe('In pixels.'),
});
export type CardArt = z.infer<typeof CardArt>;

export const ArtFileName = z.string().max(100).describe("The end of a card's `imageUrl`.");
