import { opponentOf, type Card, type Deductions, type Guess, type Seat, type View } from '../../engine/index.js';
import { oneOf, shuffled, type Random } from '../random.js';

/** How often an unseen card of the opponent's is taken to be like one that they have shown, once they have shown ten. */
const LIKE_SHOWN = 0.6;

/**
 * Deals the hidden cards in one of the ways that they might lie. The opponent's deck list is unknown, so their unseen
 * cards are taken to be more of those that they have shown, or else like the Host's own.
 */
export function guesser(view: View, seat: Seat, { directory, opponentsHand }: Deductions): (random: Random) => Guess {
  const enemy = view.sides[opponentOf(seat)];
  const held = opponentsHand.map(({ card }) => card);
  const shown = [...cardsShown(view, enemy.seat), ...held];
  const own = [...cardsShown(view, seat), ...directory];
  const likeShown = LIKE_SHOWN * Math.min(1, shown.length / 10);

  return (random) => {
    const unseen = (count: number): Card[] =>
      Array.from({ length: count }, () => oneOf(random() < likeShown ? shown : own, random));
    const [ours, theirs] = [shuffled(directory, random), unseen(enemy.directorySize)];
    return {
      directories: seat === 'FIRST' ? { FIRST: ours, SECOND: theirs } : { FIRST: theirs, SECOND: ours },
      hands: { [enemy.seat]: [...held, ...unseen(enemy.handSize - held.length)] },
      nonce: String(random()),
    };
  };
}

function cardsShown({ sides }: View, seat: Seat): Card[] {
  const { desktop, recycleBin, archive, hand } = sides[seat];
  const programs = desktop.filter(({ created }) => !created);
  return [...programs, ...recycleBin, ...archive, ...(hand ?? [])].map(({ card }) => card);
}
