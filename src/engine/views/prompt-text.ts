import { printOperation } from '../language/steps.js';
import { forcedAttackers, possibleAttackers } from '../rules/attacking.js';
import { canBlock } from '../rules/blocking.js';
import { questionIn } from '../rules/choices.js';
import { runnableCommands } from '../rules/commands.js';
import { VERBS_AT } from '../rules/turn.js';
import type { Game, Prompt } from '../state/game.js';
import { namesOf } from './card-names.js';

/** What a prompt asks, from public facts only. `host` names who is asked, or is null to address them. */
export function describePrompt(game: Game, prompt: Prompt, host: string | null): string {
  const { seat, kind } = prompt;
  const verb = kind === 'FREE_MEMORY' || kind === 'CHOOSE' ? 'must' : 'may';
  const sentences = [`${host ?? 'You'} ${verb} ${whatIsAsked(game, prompt)}.`];

  const commands = VERBS_AT[kind].includes('run') ? runnableCommands(game, seat) : [];
  if (commands.length > 0) {
    sentences.push(`${namesOf([...new Set(commands.map(({ program }) => program))])} can run a Command.`);
  }
  const forced = kind === 'ATTACK' ? forcedAttackers(game) : [];
  if (forced.length > 0) sentences.push(`${namesOf(forced)} must attack, even after a pass.`);
  return sentences.join(' ');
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
      return canBlock(game)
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
    case 'CHOOSE':
      return whatIsChosen(game);
  }
}

function whatIsChosen(game: Game): string {
  const { process, step, modeCount } = questionIn(game);
  const { name } = process.source.card;
  if ('modes' in step) return `choose what ${name} does`;
  const words = printOperation({ ...step.operation, condition: undefined, optional: undefined });
  return modeCount > 0 ? `say yes or no to ${name}: ${words}` : `choose a card for ${name}: ${words}`;
}
