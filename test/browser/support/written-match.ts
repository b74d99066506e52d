import type { Server } from './server.js';
import { startMatch } from './table.js';

export type WrittenCard = [name: string, kind: string, memory: number, text: string, copies?: number];

const ASKED = `query ($id: ID!) { match(id: $id) { version turn awaiting prompt { kind options { upload { ref memoryAfter } } } sides { hand { ref card { name } } } } }`;

/**
 * Publishes some cards and a format whose deck is just those, and starts a public match in which both Hosts play it. With
 * `dealt`, both start with the card of that name in their Hand.
 */
export async function startWrittenMatch(server: Server, format: string, cards: WrittenCard[], dealt = '') {
  const entries = cards.map(([name, , , , count = 1]) => ({ code: `${format}-${name.toLowerCase()}`, count }));
  for (const [place, [name, kind, memory, text]] of cards.entries()) {
    await server.graphql(server.admin, 'mutation ($input: CardInput!) { draftCard(input: $input) { code } }', {
      input: { code: entries[place]!.code, name, kind, memory, text },
    });
  }
  const deckSize = entries.reduce((total, { count }) => total + count, 0);
  await server.graphql(
    server.admin,
    'mutation ($input: FormatInput!) { draftFormat(input: $input) { code } publishCatalogue { number } }',
    { input: { code: format, name: format, deckSize, copies: deckSize, systemPoints: 20 } },
  );
  async function deal(prefix: string, again = 1): ReturnType<typeof startMatch> {
    const started = await startMatch(
      server,
      [`${prefix}_a`, `${prefix}_b`],
      { format, public: true },
      { name: format, format, entries },
    );
    const views = await Promise.all(
      [started.first, started.second].map((user) => server.graphql(user, ASKED, { id: started.id })),
    );
    return views.every((view) => JSON.stringify(view).includes(dealt)) ? started : deal(`${format}${again}`, again + 1);
  }
  const match = await deal(format);
  const { id, first, second } = match;

  /** The match as the Host who is asked sees it, and a way to answer for them. */
  async function asked() {
    const user = (await server.graphql(first, ASKED, { id })).match.awaiting === 'FIRST' ? first : second;
    const seen = (await server.graphql(user, ASKED, { id })).match;
    const play = (action: object) =>
      server.graphql(user, 'mutation ($input: PlayInput!) { play(input: $input) { id } }', {
        input: { matchId: id, version: seen.version, action },
      });
    return { ...seen, play };
  }

  return {
    ...match,
    async passUntil(turn: number, kind: string) {
      for (let now = await asked(); now.turn !== turn || now.prompt.kind !== kind; now = await asked()) {
        await now.play({ pass: true });
      }
    },
    async uploadAllThatFit() {
      for (let now = await asked(); now.prompt.kind === 'UPLOAD'; now = await asked()) {
        const fitting = now.prompt.options.upload.find(({ memoryAfter }: any) => memoryAfter >= 0);
        await now.play(fitting ? { upload: { file: fitting.ref } } : { pass: true });
      }
    },
    async upload(...names: string[]) {
      for (const name of names) {
        const { sides, play } = await asked();
        const hand = sides.flatMap((side: any) => side.hand ?? []);
        await play({ upload: { file: hand.find((file: any) => file.card.name === name).ref } });
      }
    },
  };
}
