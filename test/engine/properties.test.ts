import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { type Random, seededRandom } from '../../src/bots/random-player.js';
import { copyOf, type File } from '../../src/engine/state/game.js';
import {
  type Action,
  EVENT_TYPES,
  forecastFor,
  type Game,
  historyOf,
  opponentOf,
  type Options,
  play,
  PROMPT_KINDS,
  replay,
  SEATS,
  type SetUp,
  startGame,
  suppose,
  type View,
  type Viewer,
  viewOf,
} from '../../src/engine/index.js';
import { openStream } from '../../src/engine/state/random.js';
import { CORE_CARDS } from '../support/core-set.js';
import { arbitrarySetUp, playThrough, randomPlayer } from '../support/matches.js';

const matches = fc
  .sample(arbitrarySetUp, { seed: 2, numRuns: 150 })
  .map((setUp, seed) => ({ setUp, ...playThrough(setUp, randomPlayer(seed)) }));

/** Every `nth` position in which a Host is asked. */
function positions(nth: number) {
  return matches
    .flatMap(({ games }) => games)
    .flatMap((game, place) => {
      const view = viewOf(game, game.prompt?.seat ?? null);
      const options = view.prompt?.options;
      return place % nth === 0 && game.prompt && options ? [{ game, view, options, seat: game.prompt.seat }] : [];
    });
}

function filesOf({ sides, chain }: Game): File[] {
  const zones = SEATS.map((seat) => sides[seat]).flatMap((side) => [
    side.directory,
    side.hand,
    side.desktop,
    side.recycleBin,
    side.archive,
  ]);
  return [...zones.flat(), ...chain.map(({ input }) => input)];
}

/** Each listed card at least once, in each part that it is listed for. */
function listedActions({ pass, upload, activate, attack, block, free }: Options): Action[] {
  const oneOrAll = (refs: string[]) => (refs.length > 0 ? [refs, ...refs.map((ref) => [ref])] : []);
  return [
    ...(pass ? [{ pass }] : []),
    ...upload.map(({ ref }) => ({ upload: { file: ref } })),
    ...free.map((virus) => ({ free: { virus } })),
    ...oneOrAll(attack).map((viruses) => ({ attack: { viruses } })),
    ...(block?.antiViruses ?? []).flatMap((antiVirus) =>
      oneOrAll(block?.viruses ?? []).map((viruses) => ({ block: { antiVirus, viruses } })),
    ),
    ...activate.flatMap(({ ref, payWith, targets }) => {
      const firsts = targets.map(({ refs }) => refs[0] ?? '');
      const aims = [firsts, ...targets.flatMap(({ refs }, place) => refs.map((target) => firsts.with(place, target)))];
      return aims.map((aim) => ({ activate: { input: ref, pay: payWith, targets: aim } }));
    }),
  ];
}

/** Listed actions with one slip each, and actions of every kind made of any refs at all. */
function guesses(game: Game, options: Options, random: Random): Action[] {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)] as T;
  const all = [...filesOf(game).map(({ ref }) => ref), 'z01'];
  const inPlay = SEATS.flatMap((seat) => [...game.sides[seat].desktop, ...game.sides[seat].hand]).map(({ ref }) => ref);
  const ref = () => pick(random() < 0.8 && inPlay.length > 0 ? inPlay : all);
  const refs = () => Array.from({ length: pick([0, 1, 1, 2]) }, ref);
  const slip = (named: readonly string[]) =>
    pick([named, named.slice(1), [...named, ref()], [ref(), ...named.slice(1)]]);
  return [
    { pass: true },
    { upload: { file: ref() } },
    { free: { virus: ref() } },
    { attack: { viruses: refs() } },
    { block: { antiVirus: ref(), viruses: slip(game.attack?.viruses ?? []) } },
    { activate: { input: ref(), pay: refs(), targets: refs() } },
    ...listedActions(options).flatMap((action): Action[] => {
      if ('attack' in action) return [{ attack: { viruses: slip(action.attack.viruses) } }];
      if ('block' in action) return [{ block: { ...action.block, viruses: slip(action.block.viruses) } }];
      if (!('activate' in action)) return [];
      const { input, pay, targets } = action.activate;
      return [{ activate: { input, pay: slip(pay), targets } }, { activate: { input, pay, targets: slip(targets) } }];
    }),
  ];
}

/** Reads the options as their documentation tells a client to. */
function isListed(action: Action, options: Options, { sides }: View): boolean {
  const someOf = (named: readonly string[], listed: string[]) =>
    named.length > 0 && new Set(named).size === named.length && named.every((ref) => listed.includes(ref));
  if ('pass' in action) return options.pass;
  if ('upload' in action) return options.upload.some(({ ref }) => ref === action.upload.file);
  if ('free' in action) return options.free.includes(action.free.virus);
  if ('attack' in action) return someOf(action.attack.viruses, options.attack);
  if ('block' in action) {
    const { antiViruses = [], viruses = [] } = options.block ?? {};
    return antiViruses.includes(action.block.antiVirus) && someOf(action.block.viruses, viruses);
  }
  const { input, pay, targets } = action.activate;
  const payers = [...sides.FIRST.desktop, ...sides.SECOND.desktop].filter(({ ref }) => pay.includes(ref));
  return options.activate.some(
    (option) =>
      option.ref === input &&
      someOf(pay, option.payWith) &&
      payers.reduce((total, { memory }) => total + memory, 0) >= option.cost &&
      targets.length === option.targets.length &&
      targets.every((target, place) => option.targets[place]?.refs.includes(target)),
  );
}

/** The same game for `viewer`: every card that they cannot see is another, in another place, and so is the stream. */
function disguised(game: Game, viewer: Viewer, random: Random): Game {
  const other = (file: File) => ({ ...file, card: CORE_CARDS[Math.floor(random() * CORE_CARDS.length)] ?? file.card });
  const events = game.events.map(({ version, happening }) =>
    happening.type === 'DREW' && happening.seat !== viewer
      ? { version, happening: { ...happening, cards: happening.cards.map((file) => other({ ...file, ref: 'z01' })) } }
      : { version, happening },
  );
  const twin = { ...copyOf(game), events, stream: openStream('00'.repeat(32), String(random())) };
  for (const seat of SEATS) {
    const side = twin.sides[seat];
    const hand = seat === viewer ? [] : side.hand;
    const hidden = [...hand, ...side.directory].reverse().map(other);
    if (seat !== viewer) side.hand = hidden.slice(0, hand.length);
    side.directory = hidden.slice(hand.length);
  }
  return twin;
}

/** Cards go by their codes, which keeps these texts short. */
const bytes = (value: unknown) =>
  JSON.stringify(value, (key, inner: { code: string }) => (key === 'card' ? inner.code : inner));

describe('Matches of random actions, between random decks of core and randomly written cards', () => {
  it('reach every kind of prompt and event', () => {
    const games = matches.flatMap((match) => match.games);

    expect(new Set(games.map(({ prompt }) => prompt?.kind))).toEqual(new Set([...PROMPT_KINDS, undefined]));
    expect(new Set(matches.flatMap(({ last }) => historyOf(last, null).map(({ type }) => type)))).toEqual(
      new Set(EVENT_TYPES),
    );
  });

  it('end, with exactly the loser at 0 System Points', () => {
    for (const { last } of matches) {
      expect(SEATS.filter((seat) => last.sides[seat].systemPoints > 0)).toEqual([last.result?.winner]);
    }
  });

  it('never lose or double a card', () => {
    const inventory = (game: Game) =>
      filesOf(game)
        .map(({ ref, owner, card }) => `${ref} ${owner} ${card.code}`)
        .sort();
    for (const { setUp, games } of matches) {
      const dealt = inventory(startGame(setUp));

      expect(dealt).toHaveLength(
        [...setUp.challengerDeck, ...setUp.acceptorDeck].reduce((n, { count }) => n + count, 0),
      );
      expect(new Set(games.map((game) => inventory(game).join()))).toEqual(new Set([dealt.join()]));
    }
  });

  it("keep each Host's Memory at their Anti-Viruses' less their Viruses'", () => {
    const sides = positions(1).flatMap(({ view }) => Object.values(view.sides));
    const wrong = sides.filter(
      ({ memory, desktop }) =>
        memory !== desktop.reduce((sum, { card, memory }) => sum + (card.kind === 'VIRUS' ? -memory : memory), 0),
    );
    expect(wrong).toEqual([]);
  });

  it('keep System Points in range, and Memory at 0 or more unless it is being freed', () => {
    const faulty = positions(1).filter(({ view }) =>
      Object.values(view.sides).some(
        ({ systemPoints, memory }) =>
          systemPoints < 1 ||
          systemPoints > view.startingSystemPoints ||
          (memory < 0 && view.prompt?.kind !== 'FREE_MEMORY'),
      ),
    );

    expect(faulty).toEqual([]);
  });

  it('accept every listed option, and so does a game supposed from the view', () => {
    for (const { game, view, options, seat } of positions(3)) {
      const refused = (tried: Game) => listedActions(options).filter((action) => !play(tried, { seat, action }).ok);

      expect([...refused(game), ...refused(suppose(view))]).toEqual([]);
    }
  });

  it('accept nothing else, and never change the game that a move is tried on', () => {
    const random = seededRandom(3);
    for (const { game, view, options, seat } of positions(11)) {
      const before = bytes(game);
      const misjudged = guesses(game, options, random).filter(
        (action) =>
          play(game, { seat, action }).ok !== isListed(action, options, view) ||
          play(game, { seat: opponentOf(seat), action }).ok,
      );

      expect(misjudged).toEqual([]);
      expect(bytes(game)).toBe(before);
    }
  });

  it('replay from their stored set-up and moves to the very same game', () => {
    for (const { setUp, moves, last } of matches) {
      const stored = JSON.parse(JSON.stringify({ setUp, moves })) as { setUp: SetUp; moves: typeof moves };

      expect(bytes(replay(startGame(stored.setUp), stored.moves))).toBe(bytes(last));
    }
  });
});

describe('What a viewer cannot see', () => {
  it('changes nothing in their view, their history or their forecast', () => {
    const random = seededRandom(4);
    for (const { game } of positions(23)) {
      for (const viewer of [...SEATS, null]) {
        const seen = (of: Game) =>
          bytes([viewOf(of, viewer), historyOf(of, viewer), viewer && forecastFor(of, viewer)]);

        expect(seen(disguised(game, viewer, random))).toBe(seen(game));
      }
    }
  });

  it('changes no refusal, and not who is asked next, unless the move brings a hidden card to light', () => {
    const random = seededRandom(5);
    for (const { game, options, seat } of positions(11)) {
      const twin = disguised(game, seat, random);
      const answer = (tried: Game, action: Action) => {
        const outcome = play(tried, { seat, action });
        return outcome.ok ? bytes(viewOf(outcome.game, seat)) : `${outcome.refusal.code} ${outcome.refusal.message}`;
      };
      const reveals = (action: Action) => {
        const outcome = play(game, { seat, action });
        if (!outcome.ok) return false;
        const { stream, sides } = outcome.game;
        return stream?.position !== game.stream?.position || sides[seat].directory !== game.sides[seat].directory;
      };
      const actions = [...listedActions(options), ...guesses(game, options, random)].filter(
        (action) => !reveals(action),
      );

      expect(actions.map((action) => answer(twin, action))).toEqual(actions.map((action) => answer(game, action)));
    }
  });
});
