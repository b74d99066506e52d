import type { Ref } from '../state/action.js';
import { printOperation } from '../card-text/index.js';
import { possibleAttackers, possibleBlock } from '../rules/combat.js';
import { refsOf, type Game, type Prompt, type Side } from '../state/game.js';
import { choicesFor, whyNotActivate, whyNotPay } from '../rules/inputs.js';
import { memoryGivenBy } from '../state/memory.js';
import { VERBS_AT } from '../rules/turn.js';
import { whyNotUpload } from '../rules/uploads.js';
import { antiVirusesOf, virusesOf } from '../state/zones.js';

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

/** Every legal answer to a prompt. */
export interface Options {
  readonly pass: boolean;
  readonly upload: UploadOption[];
  readonly activate: ActivateOption[];
  /** Any of these, at least one. */
  readonly attack: Ref[];
  /** One of `antiViruses`, and at least one of `viruses`. */
  readonly block: { readonly antiViruses: Ref[]; readonly viruses: Ref[] } | null;
  readonly free: Ref[];
}

export function optionsAt(game: Game, { seat, kind }: Prompt): Options {
  const side = game.sides[seat];
  const verbs = VERBS_AT[kind];
  const block = verbs.includes('block') ? possibleBlock(game) : null;
  return {
    pass: verbs.includes('pass'),
    upload: verbs.includes('upload') ? uploadOptions(game, side) : [],
    activate: verbs.includes('activate') ? activateOptions(game, side) : [],
    attack: verbs.includes('attack') ? refsOf(possibleAttackers(game)) : [],
    block: block && { antiViruses: refsOf(block.antiViruses), viruses: refsOf(block.viruses) },
    free: verbs.includes('free') ? refsOf(virusesOf(side)) : [],
  };
}

function uploadOptions(game: Game, side: Side): UploadOption[] {
  return side.hand
    .filter((file) => whyNotUpload(game, file) === null)
    .map((file) => ({ ref: file.ref, memoryAfter: side.memory + memoryGivenBy(file) }));
}

function activateOptions(game: Game, side: Side): ActivateOption[] {
  const payers = antiVirusesOf(side);
  return side.hand
    .filter((file) => whyNotActivate(game, file) === null && whyNotPay(file, payers) === null)
    .map((input) => ({
      ref: input.ref,
      cost: input.card.memory,
      payWith: refsOf(payers),
      targets: choicesFor(game, input).map(({ operation, candidates }) => ({
        text: printOperation(operation),
        refs: refsOf(candidates),
      })),
    }));
}
