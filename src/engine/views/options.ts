import { abilitiesOf } from '../cards/abilities.js';
import { printText } from '../language/sentences.js';
import { printOperation } from '../language/steps.js';
import { forcedAttackers, maxAttackers, possibleAttackers } from '../rules/attacking.js';
import { possibleBlocks } from '../rules/blocking.js';
import { modesOf, questionIn } from '../rules/choices.js';
import { memoryCostOf, runnableCommands } from '../rules/commands.js';
import { costOf, targetsFor, whyNotActivate } from '../rules/inputs.js';
import { refreshLasting } from '../rules/lasting.js';
import { putOnDesktop } from '../rules/moving.js';
import { spendable } from '../rules/paying.js';
import { VERBS_AT } from '../rules/turn.js';
import { whyNotUpload } from '../rules/uploads.js';
import type { Ref } from '../state/action.js';
import { copyOf, type File, type Game, type Prompt } from '../state/game.js';
import { memoryGivenBy } from '../state/program.js';
import { refsOf } from '../state/refs.js';
import type { Seat } from '../state/seat.js';
import { antiVirusesOf, virusesOf, without } from '../state/zones.js';
import { fileView, type FileView } from './file-view.js';
import { printOnce } from './print-once.js';

const operationText = printOnce(printOperation);
const commandText = printOnce(printText);

export interface UploadOption {
  readonly ref: Ref;
  /** Below 0 means that Memory must then be freed. */
  readonly memoryAfter: number;
}

/** Pay with any of `payWith` that total at least `cost`, and name one ref for each of `targets`. */
export interface ActivateOption {
  readonly ref: Ref;
  readonly cost: number;
  readonly payWith: Ref[];
  readonly targets: { readonly text: string; readonly refs: Ref[] }[];
}

/** Pay with any of `payWith` that total at least `cost`. At cost 0 there are no payers. */
export interface RunOption {
  readonly ref: Ref;
  readonly command: number;
  readonly text: string;
  readonly cost: number;
  readonly payWith: Ref[];
}

/** One of `files` or one of `modes`. Both are empty if nothing fits. */
export interface ChooseOption {
  readonly source: FileView;
  readonly files: FileView[];
  readonly modes: string[];
}

/** At least one of `viruses`, and at most `max`. */
export interface Limit {
  readonly viruses: Ref[];
  readonly max: number;
}

/**
 * Every legal answer to a prompt. Where card text limits the attack or the block, `attack` and `block` list only as
 * much as is legal in any combination, and the limits list the rest.
 */
export interface Options {
  readonly pass: boolean;
  readonly upload: UploadOption[];
  readonly activate: ActivateOption[];
  /** Any of these, at least one. */
  readonly attack: Ref[];
  /** These join any attack, and attack after a pass too. */
  readonly mustAttack: Ref[];
  /** `max` counts those that must attack. */
  readonly attackLimit: Limit | null;
  /** One of `antiViruses`, and at least one of `viruses`. */
  readonly block: { readonly antiViruses: Ref[]; readonly viruses: Ref[] } | null;
  readonly blockLimits: (Limit & { readonly antiVirus: Ref })[] | null;
  readonly free: Ref[];
  readonly run: RunOption[];
  readonly choose: ChooseOption | null;
}

export function optionsAt(game: Game, { seat, kind }: Prompt): Options {
  const verbs = VERBS_AT[kind];
  const { attack, mustAttack, attackLimit } = verbs.includes('attack') ? attackOptions(game) : noAttack();
  const { block, blockLimits } = verbs.includes('block') ? blockOptions(game) : NO_BLOCK;
  return {
    pass: verbs.includes('pass'),
    upload: verbs.includes('upload') ? uploadOptions(game, seat) : [],
    activate: verbs.includes('activate') ? activateOptions(game, seat) : [],
    attack,
    mustAttack,
    attackLimit,
    block,
    blockLimits,
    free: verbs.includes('free') ? refsOf(virusesOf(game.sides[seat])) : [],
    run: verbs.includes('run') ? runOptions(game, seat) : [],
    choose: verbs.includes('choose') ? chooseOption(game) : null,
  };
}

type AttackOptions = Pick<Options, 'attack' | 'mustAttack' | 'attackLimit'>;
type BlockOptions = Pick<Options, 'block' | 'blockLimits'>;

const noAttack = (): AttackOptions => ({ attack: [], mustAttack: [], attackLimit: null });
const NO_BLOCK: BlockOptions = { block: null, blockLimits: null };

function attackOptions(game: Game): AttackOptions {
  const [viruses, mustAttack, max] = [
    refsOf(possibleAttackers(game)),
    refsOf(forcedAttackers(game)),
    maxAttackers(game),
  ];
  if (viruses.length <= max) return { attack: viruses, mustAttack, attackLimit: null };
  const first = [...new Set([...mustAttack, ...viruses])].slice(0, max);
  return { attack: viruses.filter((ref) => first.includes(ref)), mustAttack, attackLimit: { viruses, max } };
}

function blockOptions(game: Game): BlockOptions {
  const limits = possibleBlocks(game).map(({ blocker, viruses, max }) => ({
    antiVirus: blocker.ref,
    viruses: refsOf(viruses),
    max,
  }));
  const widest = limits.toSorted((a, b) => b.max - a.max)[0];
  if (widest === undefined) return NO_BLOCK;

  const viruses = widest.viruses.slice(0, widest.max);
  const able = limits.filter(
    (limit) => limit.max === widest.max && viruses.every((ref) => limit.viruses.includes(ref)),
  );
  const isAll = able.length === limits.length && limits.every((limit) => limit.viruses.length === viruses.length);
  return {
    block: { antiViruses: able.map(({ antiVirus }) => antiVirus), viruses },
    blockLimits: isAll ? null : limits,
  };
}

function uploadOptions(game: Game, seat: Seat): UploadOption[] {
  return game.sides[seat].hand
    .filter((file) => whyNotUpload(game, file) === null)
    .map((file) => ({ ref: file.ref, memoryAfter: memoryAfterUploading(game, file) }));
}

/** Lasting sentences can change what the card uses, and its own can change the rest, so then the upload is tried. */
function memoryAfterUploading(game: Game, file: File): number {
  const seat = file.owner;
  if (game.lasting === null && abilitiesOf(file.card).lasting.length === 0) {
    return game.sides[seat].memory + memoryGivenBy(file, file.card.memory);
  }
  const trial = copyOf(game, []);
  trial.sides[seat].hand = without(trial.sides[seat].hand, file);
  putOnDesktop(trial, seat, [file]);
  refreshLasting(trial);
  return trial.sides[seat].memory;
}

function activateOptions(game: Game, seat: Seat): ActivateOption[] {
  const side = game.sides[seat];
  const max = spendable(game, seat);
  return side.hand
    .filter((file) => file.card.kind === 'INPUT' && costOf(game, file) <= max && whyNotActivate(game, file) === null)
    .map((input) => ({
      ref: input.ref,
      cost: costOf(game, input),
      payWith: refsOf(antiVirusesOf(side)),
      targets: targetsFor(game, input).map(({ operation, candidates }) => ({
        text: operationText(operation),
        refs: refsOf(candidates),
      })),
    }));
}

function runOptions(game: Game, seat: Seat): RunOption[] {
  return runnableCommands(game, seat).map(({ program, number, ability }) => ({
    ref: program.ref,
    command: number,
    text: commandText(ability.sentences),
    cost: memoryCostOf(ability),
    payWith: memoryCostOf(ability) > 0 ? refsOf(antiVirusesOf(game.sides[seat])) : [],
  }));
}

function chooseOption(game: Game): ChooseOption {
  const question = questionIn(game);
  return { source: fileView(question.process.source), files: game.offered.map(fileView), modes: modesOf(question) };
}
