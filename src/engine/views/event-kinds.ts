import { printChanges } from '../language/changes.js';
import { printOperation, printSteps } from '../language/steps.js';
import { TRIGGER_TABLE } from '../language/triggers/index.js';
import type { EventType, HappeningOf } from '../state/events.js';
import type { File } from '../state/game.js';
import { opponentOf, type BySeat, type Seat } from '../state/seat.js';
import { counted } from '../words.js';

/** The names in an event's sentence. */
export interface Words {
  readonly host: string;
  readonly source: string;
  /** Those of the event's cards that the viewer may see. */
  readonly cards: string;
  /** How many of them the viewer may see. */
  readonly cardsSeen: number;
  readonly targets: string;
  readonly names: BySeat<string>;
}

export interface EventKind<Event> {
  /** Who sees its `cards`: everyone, or what a function gives each viewer, which is null to hide even their number. */
  readonly seenBy: 'EVERYONE' | ((event: Event, viewer: Seat | null) => readonly File[] | null);
  /** It is given no cards but as `words`, so it cannot name one that the viewer may not see. */
  readonly tell: (words: Words, event: Omit<Event, 'cards'>) => string;
  /** For a viewer who may see none of its cards. */
  readonly tellUnseen?: (words: Omit<Words, 'cards'>, event: Omit<Event, 'cards'>) => string;
}

interface WithCards {
  readonly seat: Seat;
  readonly cards: readonly File[];
}

const itsSeat = ({ seat, cards }: WithCards, viewer: Seat | null): readonly File[] | null =>
  viewer === seat ? cards : null;

const points = (amount: number): string => counted(amount, 'System Point');

/** A type of event that is missing here, or that does not say who sees it, does not compile. */
export const EVENT_KINDS: { readonly [Type in EventType]: EventKind<HappeningOf<Type>> } = {
  TURN_STARTED: { seenBy: 'EVERYONE', tell: ({ host }, { amount }) => `Turn ${amount} is ${host}'s.` },
  DREW: {
    seenBy: itsSeat,
    tell: ({ host, cards }) => `${host} draws ${cards}.`,
    tellUnseen: ({ host }, { amount }) => `${host} draws ${counted(amount, 'card')}.`,
  },
  DRAW_MISSED: { seenBy: 'EVERYONE', tell: ({ host }) => `${host} cannot draw from an empty Directory.` },
  UPLOADED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }) =>
      source ? `${source} uploads ${cards} for ${host}.` : `${host} uploads ${cards}.`,
  },
  ACTIVATED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, targets, cards }) =>
      `${host} activates ${source}${targets && ` on ${targets}`}, Buffering ${cards} to pay.`,
  },
  ATTACKED: { seenBy: 'EVERYONE', tell: ({ host, cards }) => `${host} attacks with ${cards}.` },
  BLOCKED: { seenBy: 'EVERYONE', tell: ({ host, cards, source }) => `${host} blocks ${cards} with ${source}.` },
  TRIGGERED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source }, { trigger }) =>
      `${host}'s ${source} runs its Process ${TRIGGER_TABLE.kindOf(trigger).told}.`,
  },
  RESOLVING: { seenBy: 'EVERYONE', tell: ({ host, source }) => `${host}'s ${source} resolves.` },
  RESOLVED: { seenBy: 'EVERYONE', tell: ({ host, source }) => `${source} goes to ${host}'s Recycle Bin.` },
  CANCELLED: { seenBy: 'EVERYONE', tell: ({ host, source, cards }) => `${source} Cancels ${host}'s ${cards}.` },
  HAD_NO_EFFECT: {
    seenBy: 'EVERYONE',
    tell: ({ source }, { operation }) => `${source} says "${printOperation(operation)}", but nothing happens.`,
  },
  DAMAGED: {
    seenBy: 'EVERYONE',
    tell: ({ host, cards, cardsSeen }, { amount, systemPoints }) =>
      `${host} takes ${amount} Critical Damage${cardsSeen > 0 ? ` from ${cards}` : ''} and has ${points(systemPoints)} left.`,
  },
  RESTORED: {
    seenBy: 'EVERYONE',
    tell: ({ host, cards }, { amount, systemPoints }) =>
      amount === 0
        ? `${cards} restores nothing, since ${host} has full System Points.`
        : `${cards} restores ${points(amount)}, and ${host} has ${systemPoints}.`,
  },
  TERMINATED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }) => `${source || 'The attack'} Terminates ${host}'s ${cards}.`,
  },
  BUFFERED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }, { allCreated }) =>
      allCreated
        ? `${source} Buffers ${host}'s ${cards}, which leaves no card.`
        : `${source} Buffers ${cards} to ${host}'s Hand.`,
  },
  ARCHIVED: { seenBy: 'EVERYONE', tell: ({ host, source, cards }) => `${source} Archives ${host}'s ${cards}.` },
  DELETED: { seenBy: 'EVERYONE', tell: ({ host, source, cards }) => `${source} makes ${host} Delete ${cards}.` },
  FREED: { seenBy: 'EVERYONE', tell: ({ host, cards }) => `${host} sends ${cards} to the Recycle Bin to free Memory.` },
  MEMORY_CHANGED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }, { amount }) =>
      `${source} gives ${host}'s ${cards} ${amount > 0 ? '+' : ''}${amount} Memory this turn.`,
  },
  CHANGES_ENDED: {
    seenBy: 'EVERYONE',
    tell: ({ host, cards }) => `The changes to the Memory of ${host}'s ${cards} end.`,
  },
  MATCH_ENDED: {
    seenBy: 'EVERYONE',
    tell: ({ names }, { seat, result: { winner, reason } }) => {
      if (winner === null || seat === null) {
        return reason === 'DRAW_AGREED' ? 'The Hosts agree to a draw.' : 'The match is aborted.';
      }
      const how =
        reason === 'CONCEDED' ? ' concedes' : reason === 'TIMED_OUT' ? ' runs out of time' : "'s System is down";
      return `${names[seat]}${how}. ${names[winner]} wins.`;
    },
  },
  COMMAND_RUN: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards, cardsSeen }) =>
      `${host} runs a Command of ${source}${cardsSeen > 0 ? `, Buffering ${cards} to pay` : ''}.`,
  },
  COST_UNPAID: {
    seenBy: 'EVERYONE',
    tell: ({ host, source }) => `The cost of ${source} is not paid, so it goes to ${host}'s Recycle Bin.`,
  },
  MODE_CHOSEN: {
    seenBy: 'EVERYONE',
    tell: ({ host, source }, { operations }) => `${host} chooses for ${source}: ${printSteps(operations)}.`,
  },
  DECLINED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source }, { operation }) => `${source} says "${printOperation(operation)}", and ${host} says no.`,
  },
  CARDS_CHOSEN: {
    seenBy: (event, viewer) =>
      event.seenBy === 'EVERYONE' ? event.cards : event.seenBy === 'ITS_SEAT' ? itsSeat(event, viewer) : null,
    tell: ({ host, source, cards }) => `${source} picks ${cards} for ${host}.`,
    tellUnseen: ({ host, source }) => `${source} makes a secret pick for ${host}.`,
  },
  REVEALED: {
    seenBy: ({ cards }, viewer) => (viewer === null ? null : cards),
    tell: ({ source, cards }) => `${source} reveals ${cards}.`,
    tellUnseen: ({ source }) => `${source} reveals what it finds to both Hosts.`,
  },
  LOOKED_AT: {
    seenBy: itsSeat,
    tell: ({ host, source, cards }) => `${source} shows ${host} ${cards}.`,
    tellUnseen: ({ host, source }) => `${source} shows ${host} what it finds.`,
  },
  FETCHED: {
    seenBy: ({ seat, cards, shownToOpponent }, viewer) => {
      if (viewer !== opponentOf(seat)) return viewer === seat ? cards : null;
      return shownToOpponent.length > 0 ? cards.filter(({ ref }) => shownToOpponent.includes(ref)) : null;
    },
    tell: ({ host, source, cards, cardsSeen }, { amount }) =>
      `${source} Buffers ${cards}${amount > cardsSeen ? `, and ${amount - cardsSeen} more,` : ''} from ${host}'s Directory.`,
    tellUnseen: ({ host, source }, { amount }) =>
      `${source} Buffers ${counted(amount, 'card')} from ${host}'s Directory.`,
  },
  PUT_ON_BOTTOM: {
    seenBy: 'EVERYONE',
    tell: ({ source }) => `${source} puts what it finds on the bottom of its Directory.`,
  },
  SHUFFLED: { seenBy: 'EVERYONE', tell: ({ host, source }) => `${source} shuffles ${host}'s Directory.` },
  CONTROL_TAKEN: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }) => `${source} gives ${host} control of ${cards}.`,
  },
  CREATED: { seenBy: 'EVERYONE', tell: ({ host, source, cards }) => `${source} creates ${cards} for ${host}.` },
  COUNTERS_PUT: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }, { amount }) =>
      `${source} puts ${counted(amount, 'counter')} on ${host}'s ${cards}.`,
  },
  COUNTERS_REMOVED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }, { amount }) =>
      `${source} removes ${counted(amount, 'counter')} from ${host}'s ${cards}.`,
  },
  GIVEN: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }, { changes, until }) =>
      `${source} gives ${host}'s ${cards} ${printChanges(changes)}${UNTIL[until]}.`,
  },
  GIVEN_ENDED: {
    seenBy: 'EVERYONE',
    tell: ({ host, cards }) => `What was given to ${host}'s ${cards} for a time ends.`,
  },
  ATTACHED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }, { changes }) =>
      `${source} is attached to ${host}'s ${cards}${changes.length > 0 ? `, and gives it ${printChanges(changes)}` : ''}.`,
  },
  DETACHED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }) => `${source} has left, which sends ${cards} to ${host}'s Recycle Bin.`,
  },
  RETURNED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source, cards }) => `${source} has left, which returns ${cards} to ${host}'s Desktop.`,
  },
  SURVIVED: {
    seenBy: 'EVERYONE',
    tell: ({ host, cards }) => `The first Termination of ${host}'s ${cards} this turn fails.`,
  },
  PREVENTION_ADDED: {
    seenBy: 'EVERYONE',
    tell: ({ host, source }, { amount }) =>
      `${source} will prevent ${amount === null ? 'all' : `the next ${amount}`} Critical Damage to ${host} this turn.`,
  },
  DAMAGE_PREVENTED: {
    seenBy: 'EVERYONE',
    tell: ({ host }, { amount }) => `${amount} Critical Damage to ${host} is prevented.`,
  },
  TAKEN_BACK: { seenBy: 'EVERYONE', tell: ({ host }) => `${host} takes back their last action.` },
};

const UNTIL = { THIS_TURN: ' this turn', YOUR_NEXT_TURN: " until its Host's next turn", FOR_GOOD: '' };

export const EVENT_TYPES = Object.keys(EVENT_KINDS) as readonly EventType[];
