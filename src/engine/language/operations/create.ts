import { z } from 'zod';
import { KIND_NAMES } from '../../cards/card.js';
import { createdCard } from '../../cards/created-card.js';
import { create } from '../../rules/creating.js';
import { either, map, optional } from '../../syntax/parser.js';
import { means, pattern, wording } from '../../syntax/pattern.js';
import type { Slot } from '../../syntax/table.js';
import { AMOUNT, NUMBER } from '../numbers.js';
import { BARE_TAG, TAG, TAG_SCHEMA } from '../tags.js';
import type { OperationKind } from './kind.js';

export interface Create {
  readonly type: 'CREATE';
  readonly amount: number;
  readonly program: Recipe;
}

export interface Recipe {
  readonly kind: 'VIRUS' | 'ANTI_VIRUS';
  readonly tag?: string;
  readonly memory: number;
}

const KIND = either(means('Viruses', 'VIRUS'), means('Anti-Viruses', 'ANTI_VIRUS'));
/** A token of no stated kind is ambiguous. */
const EITHER_KIND = either(means('', 'VIRUS'), means('', 'ANTI_VIRUS'));
const TAGGED = map(pattern('tagged {tag}', { tag: TAG }), ({ tag }) => tag);
const ADJECTIVE = map(BARE_TAG, ({ tag, plural }) => (plural ? null : tag));
const LOOSE = { memory: NUMBER, tag: optional(ADJECTIVE), kind: KIND };

const RECIPE: Slot<Recipe> = {
  parser: either<Recipe>(
    pattern('{kind} {tag} with Memory {memory}', { kind: KIND, tag: optional(TAGGED), memory: NUMBER }),
    wording('{memory} [-] Memory {tag} {kind} [token]', LOOSE, (recipe) => recipe),
    wording('{memory} [-] Memory {tag} token {kind}', { ...LOOSE, kind: EITHER_KIND }, (recipe) => recipe),
    wording('{memory} [-] Memory {kind} [token] {tag}', { ...LOOSE, tag: TAGGED }, (recipe) => recipe),
    wording('{tag} {kind} [token] with ([a] Memory [of] {memory}|{memory} Memory) [each]', LOOSE, (recipe) => recipe),
    wording(
      '{kind} [token] {tag} with (Memory {memory}|{memory} Memory)',
      { ...LOOSE, tag: TAGGED },
      (recipe) => recipe,
    ),
  ),
  placeholder: 'Viruses tagged TAG with Memory N',
  schema: z.strictObject({ kind: z.enum(['VIRUS', 'ANTI_VIRUS']), tag: TAG_SCHEMA.optional(), memory: AMOUNT.schema }),
  print: ({ kind, tag, memory }) =>
    `${KIND_NAMES[kind]}(es)${tag === undefined ? '' : ` tagged ${tag}`} with Memory ${memory}`,
};

export const createPrograms: OperationKind<Create> = {
  type: 'CREATE',
  phrase: 'create {amount} {program}',
  slots: { amount: AMOUNT, program: RECIPE },
  wordings: [
    '[you] (create|Upload|put|make) {amount} {program} [(on|onto) (the|your) Desktop|into play]',
    wording('[you] create a {program}', { program: RECIPE.parser }, ({ program }) => ({
      type: 'CREATE',
      amount: 1,
      program,
    })),
  ],
  meaning: 'Viruses or Anti-Viruses with no text are created on your Desktop. The tag may be left out.',
  creates: true,
  run: ({ amount, program }, step) =>
    create(step, new Array<ReturnType<typeof createdCard>>(amount).fill(createdCard(program))),
  worth: ({ amount, program }) => Math.min(amount, 4) * (program.kind === 'VIRUS' ? 1.4 : 0.9 + 0.3 * program.memory),
};
