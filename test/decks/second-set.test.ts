import { readSecondSet } from '../../src/decks/bundled/sets.js';
import { VOCABULARY, warningsAbout } from '../../src/engine/index.js';
import { useCardEditors } from '../support/card-editors.js';
import { useCoreServer } from '../support/core-server.js';
import { virus } from '../support/written-cards.js';

const { cards } = await readSecondSet();

describe('the second set', () => {
  it('has at least 72 cards, each with flavour and none with a warning', () => {
    expect(cards.length).toBeGreaterThanOrEqual(72);
    expect(cards.filter(({ flavour }) => !flavour)).toEqual([]);
    const tags = cards.flatMap((card) => card.tags);
    expect(cards.flatMap(({ kind, sentences }) => warningsAbout(kind, sentences, tags))).toEqual([]);
  });

  it.each(['traits', 'triggers', 'operations', 'picks', 'conditions', 'counts', 'changes', 'blockLimits', 'lasting'])(
    'uses all the %s',
    (group) => {
      const compiled = JSON.stringify(cards.map(({ sentences }) => sentences));
      expect(VOCABULARY[group].map(({ id }) => id).filter((id) => !compiled.includes(`"${id}"`))).toEqual([]);
    },
  );
});

describe('an installation from before it', () => {
  const server = useCoreServer();
  const users = useCardEditors(server);

  const offered = async () => (await users.editor.get('/admin/offered-sets').expect(200)).body;
  const accept = (by = users.admin) => by.post('/admin/offered-sets/Escalation/draft');

  it('is offered it as a draft, again if that is discarded, and shows players none of it', async () => {
    expect(await offered()).toEqual([
      { name: 'Escalation', cards: cards.length, starterDecks: ['Clockwork', 'Double Agent', 'Hive', 'Salvage'] },
    ]);
    await accept(users.editor).expect(403);
    await accept().expect(204);
    await accept().expect(409);

    expect(await offered()).toEqual([]);
    expect((await users.admin.get('/admin/draft')).body).toMatchObject({ changedCards: cards.length, problems: [] });
    await server.anonymous.get('/cards/mole').expect(404);
    await users.admin.delete('/admin/draft').expect(204);
    expect(await offered()).toHaveLength(1);
  });

  it('keeps its own card and keyword where the set has one of the same name', async () => {
    await users.admin.post('/admin/keywords', { name: 'Stealth', text: 'Cannot be blocked.' }).expect(200);
    await users.admin.post('/admin/cards', virus('Mole', 7, 'Stealth.')).expect(200);
    await accept().expect(204);
    await users.admin.post('/admin/releases').expect(201);

    expect((await server.anonymous.get('/cards/mole')).body).toMatchObject({
      memory: 7,
      text: 'Stealth. (Cannot be blocked.)',
    });
    expect((await server.anonymous.get('/cards/mole-escalation')).body).toMatchObject({
      name: 'Mole (Escalation)',
      text: expect.stringContaining('Escalation Stealth. (Cannot be chosen.)'),
    });
    expect((await server.anonymous.get('/starter-decks')).body.map(({ problems }) => problems)).toEqual(
      Array(8).fill([]),
    );
  });
});
