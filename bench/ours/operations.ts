import type { MatchWithTable } from '../../src/matches/api/match.shapes.js';

/** What the driver reads of the answer to `PLAY` or `OPEN`. */
export type SeenTable = Pick<MatchWithTable, 'version' | 'you' | 'awaiting' | 'sides' | 'prompt'>;

const TABLE = `
  fragment Face on Card { code name kind memory text }
  fragment Held on File { ref card { ...Face } }
  fragment Table on Match {
    id version you awaiting turn turnSeat phase
    sides {
      seat host { id username } systemPoints memory handSize directorySize
      desktop { ref memory card { ...Face } }
      hand { ...Held } recycleBin { ...Held } archive { ...Held }
    }
    chain { seat input { ...Held } targets }
    attack { viruses blocker blocked }
    prompt {
      seat kind text
      options {
        pass attack free
        upload { ref memoryAfter }
        activate { ref cost payWith targets { text refs } }
        block { antiViruses viruses }
      }
    }
  }`;

const compact = (document: string): string => document.replace(/\s+/g, ' ');

export const PLAY = compact(`mutation ($input: PlayInput!) { play(input: $input) { ...Table } } ${TABLE}`);
export const OPEN = compact(`query ($id: ID!) { match(id: $id) { ...Table } } ${TABLE}`);
export const FOLLOW = compact(`subscription ($id: ID!) { matchUpdated(matchId: $id) { ...Table } } ${TABLE}`);
export const INBOX = '{ me { inbox { nodes { id version deadline hosts { username } } } } }';
export const STARTER_DECKS = '{ starterDecks { id } }';
/** The core set's come first. Unless they say otherwise, the benchmarks keep to them, so that releases can be compared. */
export const CORE_STARTERS = 4;

/** A mutation that takes one `input`. */
const mutation = (name: string, input: string, fields: string): string =>
  `mutation ($input: ${input}!) { ${name}(input: $input) { ${fields} } }`;

export const REGISTER = mutation('register', 'RegisterInput', 'token account { host { id username } }');
export const LOGIN = mutation('login', 'LoginInput', 'token account { host { id username } }');
export const CHALLENGE = mutation('createChallenge', 'CreateChallengeInput', 'id matchId');
export const ACCEPT = mutation('acceptChallenge', 'AcceptChallengeInput', 'id you');
export const DRAFT_CARD = mutation('draftCard', 'CardInput', 'code');
export const DRAFT_FORMAT = mutation('draftFormat', 'FormatInput', 'code');
export const DRAFT_DECK = mutation('draftStarterDeck', 'StarterDeckInput', 'deckId');
export const PUBLISH = 'mutation { publishCatalogue { number } }';
