import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { DAY } from '../../src/platform/time/durations.js';
import { picture, uploadArt } from '../support/art.js';
import { useCardEditors } from '../support/card-editors.js';
import { useServer } from '../support/server.js';
import { virus } from '../support/written-cards.js';

const server = useServer();
const users = useCardEditors(server);

const fetched = (url: string) => server.anonymous.request('get', url);

it.each(['png', 'jpeg', 'webp', 'gif'])('stores a %s as a small WebP with nothing but its pixels', async (format) => {
  const { body } = await uploadArt(
    users.editor,
    await picture({ width: 1280, height: 320, format }),
    `image/${format}`,
  ).expect(200);
  const { body: stored } = await fetched(body.url).expect(200).expect('content-type', 'image/webp');

  expect(body).toMatchObject({ width: 640, height: 160 });
  expect(await sharp(stored).metadata()).toMatchObject({ format: 'webp', width: 640 });
  expect(stored.includes('A secret place')).toBe(false);
});

it('takes a picture of nearly the greatest size over GraphQL too', async () => {
  const raw = { width: 1300, height: 1300, channels: 3 } as const;
  const noise = await sharp(randomBytes(1300 * 1300 * 3), { raw })
    .png()
    .toBuffer();
  const UPLOAD = 'mutation ($base64: String!) { uploadCardArt(base64: $base64) { width } }';
  expect(await users.editor.graphql(UPLOAD, { base64: noise.toString('base64') })).toEqual({
    uploadCardArt: { width: 640 },
  });
});

it('refuses what is not a whole picture, or is too large', async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const [bytes, cause] of [
    [svg, 'not a whole PNG'],
    [(await picture({ width: 600, height: 600 })).subarray(0, 900), 'not a whole PNG'],
    [await picture({ width: 5100, height: 5000 }), '25 million pixels'],
    [Buffer.alloc(5 * 2 ** 20 + 1), 'at most 5 MB'],
  ] as const) {
    expect((await uploadArt(users.editor, bytes)).body.detail).toContain(cause);
  }
});

it('keeps a picture that a card uses, and deletes one that none has used for 30 days', async () => {
  const upload = async (background: string, by = users.editor) =>
    (await uploadArt(by, await picture({ background })).expect(200)).body.url;
  const [used, unused] = [await upload('red'), await upload('blue')];
  await users.editor.post('/admin/cards', { ...virus('Moth', 1), imageUrl: used }).expect(200);
  await users.editor.post('/admin/cards', { ...virus('Wasp', 1), imageUrl: '/api/v1/me' }).expect(400);

  await server.pass(31 * DAY);
  await upload('green', await server.admin());
  await fetched(used).expect(200);
  await fetched(unused).expect(404);
});
