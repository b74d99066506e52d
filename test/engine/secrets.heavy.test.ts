import { type Random, seededRandom } from '../../src/bots/random.js';
import {
  type Action,
  forecastFor,
  type Game,
  historyOf,
  play,
  possibleResponses,
  SEATS,
  type Viewer,
  viewOf,
} from '../../src/engine/index.js';
import type { Happening } from '../../src/engine/state/events.js';
import { copyOf, type File } from '../../src/engine/state/game.js';
import { openStream } from '../../src/engine/state/random.js';
import { CORE_CARDS } from '../support/core-set.js';
import { bytes, guesses, listedActions, positions } from './random-matches.js';

/** Whether `viewer` may see a card of an event. It restates the rules, so that a slip in the engine's table shows. */
function maySee(viewer: Viewer, event: Happening, { ref }: File) {
  if (event.type === 'REVEALED') return viewer !== null;
  if (event.type === 'FETCHED')
    return viewer === event.seat || (viewer !== null && event.shownToOpponent.includes(ref));
  if (event.type === 'CARDS_CHOSEN' && event.seenBy !== 'ITS_SEAT') return event.seenBy === 'EVERYONE';
  const isPrivate = event.type === 'DREW' || event.type === 'LOOKED_AT' || event.type === 'CARDS_CHOSEN';
  return !isPrivate || viewer === event.seat;
}

/** The same game for `viewer`: every card that they cannot see is another, in another place, and so is the stream. */
function disguised(game: Game, viewer: Viewer, random: Random): Game {
  const other = (file: File) => ({ ...file, card: CORE_CARDS[Math.floor(random() * CORE_CARDS.length)] ?? file.card });
  const events = game.events.map(({ version, happening }) => {
    if (!('cards' in happening)) return { version, happening };
    const cards = happening.cards.map((file) =>
      maySee(viewer, happening, file) ? file : other({ ...file, ref: 'z01' }),
    );
    return { version, happening: { ...happening, cards } };
  });
  const twin = { ...copyOf(game), events, stream: openStream('00'.repeat(32), String(random())) };

  const shown = (viewer && game.underWay?.shown[viewer]) ?? [];
  const replaced = new Map<string, File>();
  for (const seat of SEATS) {
    const side = twin.sides[seat];
    const isHidden = ({ ref }: File) => !shown.includes(ref);
    const hidden = [...(seat === viewer ? [] : side.hand), ...side.directory].filter(isHidden).map(other);
    for (const file of hidden) replaced.set(file.ref, file);
    const swap = (file: File) => (isHidden(file) ? (hidden.pop() ?? file) : file);
    if (seat !== viewer) side.hand = side.hand.map(swap);
    side.directory = side.directory.map(swap);
  }

  const process = twin.underWay;
  if (process && (viewer === null ? process.secretFrom.length > 0 : process.secretFrom.includes(viewer))) {
    process.it = process.it.map((file) => replaced.get(file.ref) ?? file);
    process.rest = process.rest.map((file) => replaced.get(file.ref) ?? file);
  }
  if (game.prompt?.seat !== viewer)
    twin.offered = game.offered.flatMap(({ ref }) => (replaced.has(ref) ? [] : game.offered));
  return twin;
}

/** Whether a move did something whose outcome its words let depend on hidden cards or on chance. */
function looksAtSecrets(before: Game, after: Game, viewer: Viewer) {
  const movesHidden = SEATS.some((seat) => {
    const [then, now] = [before.sides[seat], after.sides[seat]];
    return now.directory !== then.directory || (seat !== viewer && then.hand.some((file) => !now.hand.includes(file)));
  });
  const findsHidden = after.events.slice(before.events.length).some(({ happening }) => {
    if (happening.type !== 'HAD_NO_EFFECT')
      return ['REVEALED', 'LOOKED_AT', 'CARDS_CHOSEN', 'PUT_ON_BOTTOM'].includes(happening.type);
    const { operation } = happening;
    return (
      'selector' in operation &&
      (['HAND', 'DIRECTORY'].includes(operation.selector.zone) || ['IT', 'REST'].includes(operation.selector.pick))
    );
  });
  const offersHidden = after.prompt?.seat === viewer && after.offered.some((file) => !('host' in file));
  return movesHidden || findsHidden || offersHidden || after.stream?.position !== before.stream?.position;
}

describe('What a viewer cannot see', () => {
  it('changes nothing in their view, their history or their forecast', () => {
    const random = seededRandom(4);
    const choosing = positions(5).filter(({ game }) => game.underWay !== null);
    for (const { game } of [...positions(61), ...choosing.filter((_, place) => place % 3 === 0)]) {
      for (const viewer of [...SEATS, null]) {
        const seen = (of: Game) =>
          bytes([
            viewOf(of, viewer),
            historyOf(of, viewer),
            viewer && [forecastFor(of, viewer), possibleResponses(of, viewer)],
          ]);

        expect(seen(disguised(game, viewer, random))).toBe(seen(game));
      }
    }
  });

  it('changes no refusal, no event and not who is asked next, unless the move brings a hidden card to light', () => {
    const random = seededRandom(5);
    let hiddenChoices = 0;
    for (const { game, options, seat } of positions(13)) {
      for (const viewer of [seat, ...SEATS.filter((each) => each !== seat), null]) {
        const twin = disguised(game, viewer, random);
        // Only the Host who is asked can send the same action in both games, unless it names no hidden card.
        const isOpen = (action: Action) => 'pass' in action || 'attack' in action || 'run' in action;
        const actions =
          viewer === seat
            ? [...listedActions(options), ...guesses(game, options, random)]
            : listedActions(options).filter(isOpen);

        for (const action of actions) {
          const [real, other] = [game, twin].map((start) => {
            const outcome = play(start, { seat, action });
            if (!outcome.ok) return { seen: `${outcome.refusal.code} ${outcome.refusal.message}` };
            const events = historyOf(outcome.game, viewer, undefined, start.events.length);
            return {
              seen: bytes([viewOf(outcome.game, viewer), events]),
              looks: looksAtSecrets(start, outcome.game, viewer),
              after: outcome.game,
            };
          });
          if (real.looks || other.looks) continue;
          if (real.after?.offered.length !== other.after?.offered.length) hiddenChoices += 1;

          expect(other.seen).toBe(real.seen);
        }
      }
    }
    // Among those moves are some that lead to a choice in a hidden place, where different cards fit.
    expect(hiddenChoices).toBeGreaterThan(0);
  });
});

describe('A take-back', () => {
  it('is allowed only after a move that shows the same whatever is hidden, and then leaves no trace but its events', () => {
    const random = seededRandom(6);
    const counts = { allowed: 0, refused: 0 };
    const stateOf = (game: Game) => bytes({ ...game, events: [], version: 0, turnSoFar: null });
    // Given Processes are numbered by the events before them, which a take-back keeps.
    const unnumbered = (text: string) => text.replace(/"id":\d+/g, '');

    for (const { game, options, seat } of positions(7)) {
      const twin = { ...disguised(game, seat, random), turnSoFar: null };
      for (const action of listedActions(options)) {
        const [real, other] = [game, twin].map((start) => {
          const outcome = play(start, { seat, action });
          if (!outcome.ok) throw outcome.refusal;
          const back = play(outcome.game, { seat, action: { takeBack: { to: start.version } } });
          const events = historyOf(outcome.game, seat, undefined, start.events.length);
          return { after: outcome.game, back, seen: bytes([viewOf(outcome.game, seat), events]) };
        });
        if (real.after.prompt?.seat === seat) counts[real.back.ok ? 'allowed' : 'refused'] += 1;
        if (!real.back.ok) continue;

        expect([other.seen, other.back.ok]).toEqual([real.seen, true]);
        expect(real.after.stream?.position).toBe(game.stream?.position);
        const tableOf = (of: Game) => unnumbered(bytes({ ...viewOf(of, seat), version: 0 }));
        expect(tableOf(real.back.game)).toBe(tableOf(game));
        const lastMade = game.turnSoFar?.start.turn === game.turn ? game.lastMade : null;
        expect(unnumbered(stateOf(real.back.game))).toBe(unnumbered(stateOf({ ...game, lastMade })));
      }
    }
    expect(Math.min(counts.allowed, counts.refused)).toBeGreaterThan(100);
  });
});
