import sharp from 'sharp';
import type { Client } from './client.js';

export function picture({ width = 40, height = 30, format = 'png', background = 'teal' } = {}) {
  const blank = sharp({ create: { width, height, channels: 3, background } });
  return blank
    .withExif({ IFD0: { Copyright: 'A secret place' } })
    .toFormat(format as 'png')
    .toBuffer();
}

export const uploadArt = (by: Client, bytes: Buffer, type = 'image/png') =>
  by.request('post', '/api/v1/admin/art').type(type).send(bytes);
