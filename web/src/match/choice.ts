import type { Action, Options, Table } from './documents';
import { memoryOf } from './places';

/** An action as far as it has been picked out, card by card, from a prompt's options. */
export type Choice =
  | { verb: 'upload'; ref: string; memoryAfter: number }
  | { verb: 'free'; ref: string }
  | { verb: 'attack'; viruses: string[] }
  | { verb: 'block'; antiVirus: string | null; viruses: string[] }
  | { verb: 'activate'; option: Options['activate'][number]; targets: string[]; pay: string[] }
  | { verb: 'run'; option: Options['run'][number]; pay: string[] }
  | { verb: 'choose'; ref: string }
  | null;

/** A prompt that is being answered. */
export interface Picking {
  options: Options;
  choice: Choice;
  setChoice: (choice: Choice) => void;
}

type Activation = Extract<Choice, { verb: 'activate' }>;
type Block = Extract<Choice, { verb: 'block' }>;
type Blocker = NonNullable<Options['blockLimits']>[number];

const NO_BLOCK: Block = { verb: 'block', antiVirus: null, viruses: [] };

export function nextTarget(choice: Choice): Activation['option']['targets'][number] | undefined {
  return choice?.verb === 'activate' ? choice.option.targets[choice.targets.length] : undefined;
}

/** Each Anti-Virus that may block, with what it may block. */
export function blockersOf({ block, blockLimits }: Options): Blocker[] {
  if (blockLimits) return blockLimits;
  return (
    block?.antiViruses.map((antiVirus) => ({ antiVirus, viruses: block.viruses, max: block.viruses.length })) ?? []
  );
}

/** The Viruses in the attack so far, which begins with those that must attack. */
export function attackersIn(options: Options, choice: Choice): string[] {
  return choice?.verb === 'attack' ? choice.viruses : options.mustAttack;
}

/** The cards that may be picked next, or put back. */
export function pickable(options: Options, choice: Choice): string[] {
  if (options.choose) return options.choose.files.map(({ ref }) => ref);
  if (choice?.verb === 'run') return choice.option.payWith;
  if (choice?.verb === 'activate') return [choice.option.ref, ...(nextTarget(choice)?.refs ?? choice.option.payWith)];
  const inHand = [...options.upload, ...options.activate].map(({ ref }) => ref);
  return [...inHand, ...options.free, ...pickableToAttack(options, choice), ...pickableToBlock(options, choice)];
}

function pickableToAttack(options: Options, choice: Choice): string[] {
  return options.attackLimit ? within(options.attackLimit, attackersIn(options, choice)) : options.attack;
}

function pickableToBlock(options: Options, choice: Choice): string[] {
  const blockers = blockersOf(options);
  const { antiVirus, viruses } = choice?.verb === 'block' ? choice : NO_BLOCK;
  const blocker = blockers.find((each) => each.antiVirus === antiVirus);
  const attackers = blocker ? within(blocker, viruses) : blockers.flatMap((each) => each.viruses);
  return [...blockers.map((each) => each.antiVirus), ...attackers];
}

/** Once a limit is reached, a Virus can only be put back. */
function within(limit: { viruses: string[]; max: number }, picked: string[]): string[] {
  return picked.length < limit.max ? limit.viruses : picked;
}

/** The choice after one of the `pickable` cards is picked. Picking a card again puts it back. */
export function pick(options: Options, choice: Choice, ref: string): Choice {
  if (choice?.verb === 'run') return { ...choice, pay: toggled(choice.pay, ref) };
  if (choice?.verb === 'activate') {
    if (ref === choice.option.ref) return null;
    if (nextTarget(choice)) return { ...choice, targets: [...choice.targets, ref] };
    return { ...choice, pay: toggled(choice.pay, ref) };
  }
  if (choice && 'ref' in choice && choice.ref === ref) return null;
  if (options.choose) return { verb: 'choose', ref };

  const upload = options.upload.find((option) => option.ref === ref);
  if (upload) return { verb: 'upload', ...upload };
  const option = options.activate.find((each) => each.ref === ref);
  if (option) return { verb: 'activate', option, targets: [], pay: [] };
  if (options.free.includes(ref)) return { verb: 'free', ref };
  if (options.block) return pickToBlock(blockersOf(options), choice?.verb === 'block' ? choice : NO_BLOCK, ref);

  const attackers = attackersIn(options, choice);
  const viruses = options.mustAttack.includes(ref) ? attackers : toggled(attackers, ref);
  return viruses.length > 0 ? { verb: 'attack', viruses } : null;
}

/** A new blocker keeps as many of the picked attackers as it may block. */
function pickToBlock(blockers: Blocker[], { antiVirus, viruses }: Block, ref: string): Choice {
  const blocker = blockers.find((each) => each.antiVirus === ref);
  if (!blocker) viruses = toggled(viruses, ref);
  else if (antiVirus === ref) antiVirus = null;
  else [antiVirus, viruses] = [ref, viruses.filter((virus) => blocker.viruses.includes(virus)).slice(0, blocker.max)];
  return antiVirus || viruses.length > 0 ? { verb: 'block', antiVirus, viruses } : null;
}

function toggled(refs: string[], ref: string): string[] {
  return refs.includes(ref) ? refs.filter((each) => each !== ref) : [...refs, ref];
}

/** Null until the choice is complete. */
export function actionOf(choice: NonNullable<Choice>, table: Table): Action | null {
  switch (choice.verb) {
    case 'upload':
      return { upload: { file: choice.ref } };
    case 'free':
      return { free: { virus: choice.ref } };
    case 'choose':
      return { choose: { file: choice.ref } };
    case 'attack':
      return { attack: { viruses: choice.viruses } };
    case 'block': {
      const { antiVirus, viruses } = choice;
      return antiVirus && viruses.length > 0 ? { block: { antiVirus, viruses } } : null;
    }
    case 'activate': {
      const { option, targets, pay } = choice;
      const paid = pay.length > 0 && memoryOf(table, pay) >= option.cost;
      return paid ? { activate: { input: option.ref, targets, pay } } : null;
    }
    case 'run': {
      const { option, pay } = choice;
      return memoryOf(table, pay) >= option.cost
        ? { run: { program: option.ref, command: option.command, pay } }
        : null;
    }
  }
}

/** The Host's Memory once the choice is played, if it uploads or pays: those who pay leave the Desktop. */
export function memoryAfter(choice: NonNullable<Choice>, table: Table): number | null {
  if (choice.verb === 'upload') return choice.memoryAfter;
  const side = table.sides.find(({ seat }) => seat === table.prompt?.seat);
  return side && 'pay' in choice ? side.memory - memoryOf(table, choice.pay) : null;
}

/** The card that the choice is chiefly about. */
export function subjectOf(choice: NonNullable<Choice>): string | undefined {
  if ('option' in choice) return choice.option.ref;
  if ('ref' in choice) return choice.ref;
  return choice.verb === 'block' && choice.antiVirus ? choice.antiVirus : choice.viruses.at(-1);
}

/** The parts that a card has been picked for. */
export function partsOf(choice: Choice, ref: string): string[] {
  const part = (name: string, refs: (string | null)[]): string[] => (refs.includes(ref) ? [name] : []);
  switch (choice?.verb) {
    case undefined:
      return [];
    case 'upload':
    case 'free':
    case 'choose':
      return part(choice.verb, [choice.ref]);
    case 'attack':
      return part('attack', choice.viruses);
    case 'block':
      return [...part('blocker', [choice.antiVirus]), ...part('block', choice.viruses)];
    case 'activate':
      return [...part('activate', [choice.option.ref]), ...part('target', choice.targets), ...part('pay', choice.pay)];
    case 'run':
      return part('pay', choice.pay);
  }
}
