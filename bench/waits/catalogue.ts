import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { DRAFT_CARD, PUBLISH } from '../ours/operations.js';
import { cyclic } from '../support/cyclic.js';
import { timed } from '../support/timed.js';
import type { Disturbance, Server } from './disturbance.js';
import { post, requireSuccess } from './post.js';

const CARDS = 10_000;
const RELEASES = 30;
const IMPORT = 'mutation ($input: ImportCardsInput!) { importCards(input: $input) { added } }';
const FLAVOUR = 'It was found on a disk that nobody could remember buying. '.repeat(5);

/** Copies of the second set's cards under other names, then one new card and one match in each release. */
async function storeLargeCatalogue(ours: Server): Promise<void> {
  const admin = await ours.admin();
  const sheet = readFileSync(new URL('../../second-set/cards.csv', import.meta.url), 'utf8');
  const models = Papa.parse<object>(sheet, { header: true, skipEmptyLines: true }).data;
  const cards = Array.from({ length: CARDS }, (_, index) => ({
    ...cyclic(models, index),
    code: `copy-${index}`,
    name: `Copy ${index}`,
    flavour: FLAVOUR,
  }));
  await ours.ask(admin, IMPORT, {
    input: { format: 'CSV', base64: Buffer.from(Papa.unparse(cards)).toString('base64') },
  });

  for (let release = 2; release <= RELEASES + 1; release++) {
    const input = { code: `new-${release}`, name: `New ${release}`, kind: 'ANTI_VIRUS', memory: 1, text: '' };
    await ours.ask(admin, DRAFT_CARD, { input });
    await ours.ask(admin, PUBLISH);
    await ours.createMatch(ours.standard, { hosts: [admin, cyclic(ours.hosts, release)] });
  }
}

function aliases(count: number, field: (index: number) => string): string {
  return `{ ${Array.from({ length: count }, (_, index) => `a${index}: ${field(index)}`).join(' ')} }`;
}

export const matchOnEachRelease: Disturbance = {
  figure: 'time to list the matches, ms',
  store: storeLargeCatalogue,
  async prepare(ours) {
    const admin = await ours.admin();
    const query = `{ me { matches(first: ${RELEASES}) { nodes { release turn deck { entries { card { name } } } } } } }`;
    return () => timed(() => ours.ask(admin, query));
  },
};

export const cardInReleases: Disturbance = {
  figure: 'time to read the card, ms',
  store: storeLargeCatalogue,
  prepare(ours) {
    const query = aliases(20, (index) => `card(code: "copy-1", release: ${index + 2}) { name }`);
    return Promise.resolve(() => timed(() => ours.server.http.graphql(query)));
  },
};

/** Twenty exports in one request, which may be refused; then in twenty requests at once; then each format in one. */
export const exports: Disturbance = {
  figure: 'time for all the exports, ms',
  store: storeLargeCatalogue,
  prepare(ours) {
    const exported = (formats: string[]): Promise<string> =>
      post(ours, { query: aliases(formats.length, (index) => `exportCards(format: ${cyclic(formats, index)})`) });
    const twenty = Array<string>(20).fill('JSON');
    return Promise.resolve(() =>
      timed(async () => {
        const answer = await exported(twenty);
        if (!answer.slice(0, 1000).includes('QUERY_TOO_COMPLEX')) requireSuccess(answer);
        await Promise.all(twenty.map((format) => exported([format]).then(requireSuccess)));
        requireSuccess(await exported(['CSV', 'JSON', 'XLSX']));
      }),
    );
  },
};
