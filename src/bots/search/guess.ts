import { opponentOf, type Card, type Deductions, type Guess, type Seat, type View } from '../../engine/index.js';
import { sum } from '../bot/ranking.js';
import { oneOf, shuffled, type Random } from '../random.js';

/** How often an unseen card of the opponent's is taken to be like one that they have shown, once they have shown ten. */
const LIKE_SHOWN = 0.6;
/** How often a Host is taken to keep a card in their Hand that they could have uploaded. */
const KEEPS_BACK = 0.1;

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

  const heldMemory = sum(held, ({ kind, memory }) => (kind === 'ANTI_VIRUS' ? memory : 0));
  const couldUpload = ({ kind, memory }: Card): boolean =>
    kind === 'ANTI_VIRUS' || (kind === 'VIRUS' && memory <= enemy.memory + heldMemory);
  const unknownInHand = enemy.handSize - held.length;
  const fresh = freshCards(view, enemy.seat);

  return (random) => {
    const unseen = (): Card => oneOf(random() < likeShown ? shown : own, random);
    const kept = (): Card => {
      const card = unseen();
      return couldUpload(card) && random() > KEEPS_BACK ? kept() : card;
    };
    const [ours, theirs] = [shuffled(directory, random), Array.from({ length: enemy.directorySize }, unseen)];
    const hand = Array.from({ length: unknownInHand }, (_, place) => (place < fresh ? unseen() : kept()));
    return {
      directories: seat === 'FIRST' ? { FIRST: ours, SECOND: theirs } : { FIRST: theirs, SECOND: ours },
      hands: { [enemy.seat]: [...held, ...hand] },
      nonce: String(random()),
    };
  };
}

/** How many cards of a Hand its Host has had no chance to upload. */
function freshCards({ turn, turnSeat, phase }: View, seat: Seat): number {
  const isYetToUpload = turnSeat === seat && (phase === 'DRAW' || phase === 'UPLOAD');
  if (turn === 1 && seat === 'SECOND') return Infinity;
  return isYetToUpload ? (turn <= 2 ? Infinity : 1) : 0;
}

function cardsShown({ sides }: View, seat: Seat): Card[] {
  const { desktop, recycleBin, archive, hand } = sides[seat];
  const programs = desktop.filter(({ created }) => !created);
  return [...programs, ...recycleBin, ...archive, ...(hand ?? [])].map(({ card }) => card);
}
