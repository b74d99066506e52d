import type { Result } from '../state/action.js';
import { printOperation } from '../card-text/index.js';
import type { Trigger } from '../cards/card.js';
import { possibleAttackers, possibleBlock } from '../rules/combat.js';
import type { Happening } from '../state/events.js';
import type { File, Game, Prompt } from '../state/game.js';
import type { BySeat, Seat } from '../state/seat.js';
import { counted, listed } from '../words.js';

const OCCASIONS: Record<Trigger, string> = {
  UPLOADED: 'on being uploaded',
  TERMINATED: 'on being Terminated',
  END_PHASE: 'in the End Phase',
  ATTACKS: 'on attacking',
  BLOCKED: 'on being blocked',
  DEALS_DAMAGE: 'on dealing damage',
  BLOCKS: 'on blocking',
};

export function narrate(event: Happening, names: BySeat<string>): string {
  if (event.type === 'MATCH_ENDED') return narrateEnd(event.result, event.seat, names);

  const host = names[event.seat];
  const cards = 'cards' in event ? namesOf(event.cards) : '';
  const source = 'source' in event ? (event.source?.card.name ?? 'The attack') : '';
  switch (event.type) {
    case 'TURN_STARTED':
      return `Turn ${event.amount} is ${host}'s.`;
    case 'DREW':
      return `${host} draws ${event.cards.length > 0 ? cards : counted(event.amount, 'card')}.`;
    case 'DRAW_MISSED':
      return `${host} cannot draw from an empty Directory.`;
    case 'UPLOADED':
      return `${host} uploads ${cards}.`;
    case 'ACTIVATED': {
      const on = event.targets.length > 0 ? ` on ${namesOf(event.targets)}` : '';
      return `${host} activates ${source}${on}, Buffering ${cards} to pay.`;
    }
    case 'ATTACKED':
      return `${host} attacks with ${cards}.`;
    case 'BLOCKED':
      return `${host} blocks ${cards} with ${source}.`;
    case 'TRIGGERED':
      return `${host}'s ${source} runs its Process ${OCCASIONS[event.trigger]}.`;
    case 'RESOLVING':
      return `${host}'s ${source} resolves.`;
    case 'RESOLVED':
      return `${source} goes to ${host}'s Recycle Bin.`;
    case 'CANCELLED':
      return `${source} Cancels ${host}'s ${cards}.`;
    case 'HAD_NO_EFFECT':
      return `${source} says "${printOperation(event.operation)}", but nothing happens.`;
    case 'DAMAGED': {
      const from = event.cards.length > 0 ? ` from ${cards}` : '';
      return `${host} takes ${event.amount} Critical Damage${from} and has ${points(event.systemPoints)} left.`;
    }
    case 'RESTORED':
      if (event.amount === 0) return `${cards} restores nothing, since ${host} has full System Points.`;
      return `${cards} restores ${points(event.amount)}, and ${host} has ${event.systemPoints}.`;
    case 'TERMINATED':
      return `${source} Terminates ${host}'s ${cards}.`;
    case 'BUFFERED':
      return `${source} Buffers ${cards} to ${host}'s Hand.`;
    case 'ARCHIVED':
      return `${source} Archives ${host}'s ${cards}.`;
    case 'DELETED':
      return `${source} makes ${host} Delete ${cards}.`;
    case 'FREED':
      return `${host} sends ${cards} to the Recycle Bin to free Memory.`;
    case 'MEMORY_CHANGED':
      return `${source} gives ${host}'s ${cards} ${event.amount > 0 ? '+' : ''}${event.amount} Memory this turn.`;
    case 'CHANGES_ENDED':
      return `The changes to the Memory of ${host}'s ${cards} end.`;
  }
}

/** What a prompt asks, from public facts only. `host` names who is asked, or is null to address them. */
export function describePrompt(game: Game, prompt: Prompt, host: string | null): string {
  const verb = prompt.kind === 'FREE_MEMORY' ? 'must' : 'may';
  return `${host ?? 'You'} ${verb} ${whatIsAsked(game, prompt)}.`;
}

function whatIsAsked(game: Game, { seat, kind }: Prompt): string {
  switch (kind) {
    case 'DRAW':
      return 'activate an Input before the Upload Phase, or pass';
    case 'UPLOAD':
      return 'upload a Virus or an Anti-Virus, or pass to end the Upload Phase';
    case 'ATTACK':
      if (game.turn < game.rules.firstTurnToAttack) return 'activate an Input or pass; nobody attacks on turn 1';
      return possibleAttackers(game).length > 0
        ? 'attack, activate an Input, or pass'
        : 'activate an Input or pass; no Virus can attack';
    case 'BLOCK':
      return possibleBlock(game)
        ? 'block with one Anti-Virus, activate an Input, or pass'
        : 'activate an Input or pass; no block is possible';
    case 'DAMAGE':
      return 'activate an Input before the attack lands, or pass';
    case 'END':
      return 'activate an Input before the turn ends, or pass';
    case 'RESPOND':
      return `respond to ${namesOf(game.chain.slice(-1).map(({ input }) => input))} with an Input, or pass to let it resolve`;
    case 'FREE_MEMORY':
      return `send a Virus to the Recycle Bin, since Memory is ${game.sides[seat].memory}`;
  }
}

function narrateEnd({ winner, reason }: Result, seat: Seat | null, names: BySeat<string>): string {
  if (winner === null || seat === null) {
    return reason === 'DRAW_AGREED' ? 'The Hosts agree to a draw.' : 'The match is aborted.';
  }
  const how = reason === 'CONCEDED' ? ' concedes' : reason === 'TIMED_OUT' ? ' runs out of time' : "'s System is down";
  return `${names[seat]}${how}. ${names[winner]} wins.`;
}

function namesOf(files: readonly File[]): string {
  const copies = new Map<string, number>();
  for (const { card } of files) copies.set(card.name, (copies.get(card.name) ?? 0) + 1);
  return listed([...copies].map(([name, count]) => (count === 1 ? name : `${count} copies of ${name}`)));
}

function points(amount: number): string {
  return counted(amount, 'System Point');
}
