import { VOCABULARY } from '../../src/engine/index.js';
import { useCoreServer } from '../support/core-server.js';

const server = useCoreServer();

const check = async (kind: string, text: string, more = {}) =>
  (await server.anonymous.post('/card-text/check', { kind, text, ...more }).expect(200)).body;

it('warns of a tag that no card has, unless the card itself has it', async () => {
  const text = 'When uploaded: Terminate every Virus tagged Ghoul.';
  expect(await check('VIRUS', text)).toMatchObject({ printed: text, warnings: [{ code: 'UNKNOWN_TAG' }] });
  expect(await check('VIRUS', text, { tags: ['Ghoul'] })).toMatchObject({ printed: text, warnings: [] });
});

it('offers a rewording that compiles for each meaning of an ambiguous sentence', async () => {
  const text = 'Bots you upload cost 1 less Memory.';
  const [{ code, rewordings }] = (await check('VIRUS', text)).mistakes;

  expect(code).toBe('AMBIGUOUS_WORDING');
  expect(rewordings.length).toBeGreaterThan(1);
  for (const { start, end, text: words } of rewordings) {
    expect((await check('VIRUS', text.slice(0, start) + words + text.slice(end))).mistakes).toEqual([]);
  }
});

it('refuses a reminder that could not be saved', async () => {
  expect(await check('VIRUS', '(Wo\u202erm.)')).toMatchObject({
    printed: null,
    mistakes: [{ code: 'INVALID_CHARACTER', rewordings: [] }],
  });
});

it("lists every group of the engine's vocabulary, and the limits", async () => {
  const { body } = await server.anonymous.get('/card-text/vocabulary').expect(200);
  for (const [group, terms] of Object.entries(VOCABULARY)) {
    expect(body[group].map(({ phrase }) => phrase)).toEqual(terms.map(({ phrase }) => phrase));
  }
  expect(body).toMatchObject({ keywords: [], maxModes: 4, maxTags: 3, maxTagLength: 24, maxTextLength: 2000 });
});
