import { ApiError } from '../../platform/errors.js';
import { ART_LIMITS, ART_TOO_LARGE } from './art.shapes.js';

const LOADERS = ['Png', 'Jpeg', 'Webp', 'Nsgif'].map((format) => `VipsForeignLoad${format}Buffer`);

/** Only the pixels of a file survive: no script, no camera position, and no further frame. */
export async function reEncode(file: Buffer): Promise<{ image: Buffer; width: number; height: number }> {
  // Loaded on first use, since most servers never need its memory.
  const { default: sharp } = await import('sharp');
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: LOADERS });
  sharp.cache(false);
  try {
    const { data, info } = await sharp(file, { limitInputPixels: ART_LIMITS.pixels, autoOrient: true, failOn: 'error' })
      .resize(ART_LIMITS.side, ART_LIMITS.side, { fit: 'inside', withoutEnlargement: true })
      .webp()
      .toBuffer({ resolveWithObject: true });
    return { image: data, width: info.width, height: info.height };
  } catch (error) {
    if (String(error).includes('pixel limit')) throw new ApiError('TOO_LARGE', ART_TOO_LARGE);
    throw new ApiError(
      'BAD_USER_INPUT',
      'The file is not a whole PNG, JPEG, WebP or GIF picture. Save it as one of those.',
    );
  }
}
