import { opponentOf, viewOf } from '../../engine/index.js';
import type { Action, Game, Prompt, PromptKind, Ref, View } from '../../engine/index.js';

/** What to do if something happens. Every condition that is given must hold. A stored format. */
export interface Reaction {
  readonly at: PromptKind;
  /** The code of the Input on top of the chain. */
  readonly input?: string | null;
  readonly targeting?: Ref | null;
  readonly attacker?: Ref | null;
  readonly minDamage?: number | null;
  readonly lethal?: boolean | null;
  /** Without one, the Host is asked. */
  readonly action?: Action | null;
}

/** Those whose conditions hold, in order. The conditions are given only the Host's own view. */
export function matchingReactions(reactions: readonly Reaction[], game: Game, { seat, kind }: Prompt): Reaction[] {
  const atPrompt = reactions.filter(({ at }) => at === kind);
  if (atPrompt.length === 0) return [];
  const view = viewOf(game, seat);
  return atPrompt.filter((reaction) => holds(reaction, view));
}

function holds({ input, targeting, attacker, minDamage, lethal }: Reaction, view: View): boolean {
  const top = view.chain.at(-1);
  const damage = damageComing(view);
  const defender = opponentOf(view.turnSeat);
  const defends = view.you === defender;
  return [
    input == null || top?.input.card.code === input,
    targeting == null || top?.targets.includes(targeting),
    attacker == null || view.attack?.viruses.includes(attacker),
    minDamage == null || (defends && damage >= minDamage),
    lethal == null || (defends && lethal === damage >= view.sides[defender].systemPoints),
  ].every(Boolean);
}

/** What the attack would deal if it landed now. Processes that it would start are not counted. */
function damageComing({ attack, sides, turnSeat }: View): number {
  const { prevention, preventsAll } = sides[opponentOf(turnSeat)];
  if (attack === null || preventsAll) return 0;
  const unblocked = sides[turnSeat].desktop.filter(
    ({ ref }) => attack.viruses.includes(ref) && !attack.blocked.includes(ref),
  );
  return Math.max(0, unblocked.reduce((sum, { damage }) => sum + damage, 0) - prevention);
}
