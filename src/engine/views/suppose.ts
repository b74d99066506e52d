import type { Ref } from '../state/action.js';
import { UNKNOWN_CARD } from './forecast.js';
import { isWindow, type File, type Game, type Side, type Step } from '../state/game.js';
import { openStream } from '../state/random.js';
import { rulesOf } from '../rules/versions.js';
import { bySeat } from '../state/seat.js';
import type { FileView, PromptView, SideView, View } from './view.js';

const FIXED_STREAM = openStream('00'.repeat(32), '');

/**
 * A game that would give this view, for a bot to try actions in. It accepts every option of the view. Hidden cards are
 * `UNKNOWN_CARD` and chance follows a fixed stream, so unlike a forecast it can be played to its end, but only as a
 * guess. A view does not show the Processes that wait at a `FREE_MEMORY` prompt, so there they are left out.
 */
export function suppose(view: View): Game {
  const { prompt, chain, turnSeat } = view;
  const priority = chain[0]?.seat ?? prompt?.seat ?? turnSeat;
  return {
    rules: rulesOf(view.rulesVersion),
    challengerSeat: 'FIRST',
    startingSystemPoints: view.startingSystemPoints,
    sides: bySeat((seat) => supposeSide(view.sides[seat])),
    stream: FIXED_STREAM,
    events: [],
    version: view.version,
    turn: view.turn,
    turnSeat,
    step: supposeStep(view),
    priority,
    passed: prompt !== null && isWindow(prompt.kind) && priority !== turnSeat,
    uploadedThisTurn: prompt ? knownToBeUploaded(view.sides[turnSeat], prompt) : [],
    attack: view.attack,
    chain: chain.map(({ seat, input, targets }) => ({
      input: { ref: input.ref, owner: seat, card: input.card },
      targets,
    })),
    resolving: false,
    underWay: null,
    triggered: [],
    prompt: prompt && { seat: prompt.seat, kind: prompt.kind },
    result: view.result,
  };
}

function supposeSide(side: SideView): Side {
  const owner = side.seat;
  const known = (zone: FileView[]): File[] => zone.map(({ ref, card }) => ({ ref, owner, card }));
  const unknown = (zone: string, size: number): File[] =>
    new Array<string>(size)
      .fill(zone)
      .map((prefix, place) => ({ ref: prefix + String(place), owner, card: UNKNOWN_CARD }));
  return {
    systemPoints: side.systemPoints,
    missedDraws: side.missedDraws,
    directory: unknown(`${owner}-d`, side.directorySize),
    hand: side.hand ? known(side.hand) : unknown(`${owner}-h`, side.handSize),
    desktop: side.desktop.map(({ ref, card, memory }) => ({ ref, owner, card, change: memory - card.memory })),
    memory: side.memory,
    recycleBin: known(side.recycleBin),
    archive: known(side.archive),
  };
}

function supposeStep({ prompt, phase, attack }: View): Step {
  if (prompt && prompt.kind !== 'RESPOND' && prompt.kind !== 'FREE_MEMORY') return prompt.kind;
  if (phase !== 'SYSTEM') return phase;
  if (attack === null) return 'ATTACK';
  return attack.blocked.length > 0 ? 'DAMAGE' : 'BLOCK';
}

/** A view shows this only by what its options leave out. */
function knownToBeUploaded({ hand, desktop }: SideView, { kind, options }: PromptView): Ref[] {
  const leftOut = (zone: FileView[], offered: Ref[]): Ref[] =>
    zone.map(({ ref }) => ref).filter((ref) => !offered.includes(ref));
  if (options && kind === 'ATTACK') return leftOut(desktop, options.attack);
  if (options && kind === 'UPLOAD') {
    const offered = options.upload.map(({ ref }) => ref);
    return leftOut(hand ?? [], offered);
  }
  return [];
}
