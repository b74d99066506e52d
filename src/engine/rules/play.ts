import { resultOfEnding, type Action, type Move } from '../state/action.js';
import { attack } from './attacking.js';
import { block } from './blocking.js';
import { choose } from './choices.js';
import { runCommand } from './commands.js';
import { free } from './moving.js';
import { copyOf, finish, isWindow, type Game, type Prompt } from '../state/game.js';
import { activate } from './inputs.js';
import { advanceToPrompt } from './order-of-work.js';
import { illegal, named, Refusal } from './refusal.js';
import { remember, takeBack } from './take-back.js';
import { enter, pass, VERBS_AT, type Verb } from './turn.js';
import { uploadFromHand } from './uploads.js';
import { listed } from '../words.js';
import { virusesOf } from '../state/zones.js';

export type Outcome = { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly refusal: Refusal };

/** The game after `move`, or why it is refused. */
export function play(game: Game, move: Move): Outcome {
  try {
    return { ok: true, game: replay(game, [move]) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, refusal: error };
    throw error;
  }
}

/** The game after `moves`, which should all be legal: the first that is not throws its `Refusal`. */
export function replay(game: Game, moves: Iterable<Move>): Game {
  const next = copyOf(game);
  for (const move of moves) makeMove(next, move);
  return next;
}

/** Plays on for as long as `next` gives legal moves, in one copy of the game, which `next` must not keep. */
export function playOn(game: Game, next: (game: Game) => Move | null): Game {
  const copy = copyOf(game);
  for (let move = next(copy); move !== null; move = next(copy)) makeMove(copy, move);
  return copy;
}

function makeMove(game: Game, move: Move): void {
  const { seat, action } = move;
  const { prompt } = game;
  if (prompt === null) throw new Refusal('MATCH_OVER', 'The match is over.');
  if ('takeBack' in action) {
    takeBack(game, seat, action.takeBack.to, replay);
    return;
  }
  remember(game, move);
  game.version += 1;

  if ('end' in action) {
    if (seat === null && action.end !== 'ABORTED') throw illegal('Only an abort can come from neither Host.');
    if (action.end === 'TIMED_OUT' && seat !== prompt.seat) throw illegal('Only the Host who is asked can time out.');
    finish(game, resultOfEnding(seat, action), seat);
  } else {
    if (seat !== prompt.seat) throw new Refusal('NOT_YOUR_MOVE', "It is your opponent's move.");
    if (prompt.kind !== 'RESPOND' && !isWindow(prompt.kind)) game.stepsUnasked = 0;
    answer(game, prompt, action);
    advanceToPrompt(game);
  }
}

/** "Run" is left out for a Host who has no Command. */
function listedVerbs(game: Game, { seat, kind }: Prompt): string {
  const hasCommand = game.sides[seat].desktop.some(({ abilities }) => abilities.commands.length > 0);
  return listed(
    VERBS_AT[kind].filter((verb) => verb !== 'run' || hasCommand),
    'or',
  );
}

type DetailsByVerb = { [Each in Verb]: Extract<Action, Record<Each, unknown>>[Each] };

function answer(game: Game, prompt: Prompt, action: Action): void {
  const { seat, kind } = prompt;
  const verbs = Object.keys(action) as Verb[];
  const verb = verbs[0];
  if (verb === undefined || verbs.length > 1) throw illegal(`Name exactly one action: ${listedVerbs(game, prompt)}.`);
  if (!VERBS_AT[kind].includes(verb)) {
    throw illegal(`You cannot ${verb} at the ${kind} prompt; you can ${listedVerbs(game, prompt)}.`);
  }

  // Replay spends much of its time here, and comparing the verb is faster than asking `in` for each.
  const details = action as DetailsByVerb;
  if (verb === 'pass') {
    pass(game, kind);
  } else if (verb === 'upload') {
    uploadFromHand(game, seat, details.upload.file);
  } else if (verb === 'activate') {
    activate(game, seat, details.activate);
  } else if (verb === 'attack') {
    attack(game, details.attack.viruses);
    enter(game, 'BLOCK');
  } else if (verb === 'block') {
    block(game, seat, details.block);
    enter(game, 'DAMAGE');
  } else if (verb === 'run') {
    runCommand(game, seat, details.run);
  } else if (verb === 'choose') {
    choose(game, details.choose);
  } else {
    free(game, named(virusesOf(game.sides[seat]), details.free.virus, 'among your Virus Programs'));
  }
}
