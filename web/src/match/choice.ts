import type { Action, Options, Table } from './documents';

/** An action as far as it has been picked out, card by card, from a prompt's options. */
export type Choice =
  | { verb: 'upload'; ref: string; memoryAfter: number }
  | { verb: 'free'; ref: string }
  | { verb: 'attack'; viruses: string[] }
  | { verb: 'block'; antiVirus: string | null; viruses: string[] }
  | { verb: 'activate'; option: Options['activate'][number]; targets: string[]; pay: string[] }
  | null;

type Activation = Extract<Choice, { verb: 'activate' }>;

export function nextTarget(choice: Choice): Activation['option']['targets'][number] | undefined {
  return choice?.verb === 'activate' ? choice.option.targets[choice.targets.length] : undefined;
}

/** The cards that may be picked next. */
export function pickable(options: Options, choice: Choice): string[] {
  if (choice?.verb === 'activate') return [choice.option.ref, ...(nextTarget(choice)?.refs ?? choice.option.payWith)];
  const { upload, activate, attack, free, block } = options;
  const inHand = [...upload, ...activate].map(({ ref }) => ref);
  return [...inHand, ...attack, ...free, ...(block ? [...block.antiViruses, ...block.viruses] : [])];
}

/** The choice after one of the `pickable` cards is picked. Picking a card again puts it back. */
export function pick(options: Options, choice: Choice, ref: string): Choice {
  if (choice?.verb === 'activate') {
    if (ref === choice.option.ref) return null;
    if (nextTarget(choice)) return { ...choice, targets: [...choice.targets, ref] };
    return { ...choice, pay: toggled(choice.pay, ref) };
  }
  if (choice && 'ref' in choice && choice.ref === ref) return null;

  const upload = options.upload.find((option) => option.ref === ref);
  if (upload) return { verb: 'upload', ...upload };
  const option = options.activate.find((each) => each.ref === ref);
  if (option) return { verb: 'activate', option, targets: [], pay: [] };
  if (options.free.includes(ref)) return { verb: 'free', ref };
  if (options.block) return pickForBlock(options.block, choice, ref);

  const viruses = toggled(choice?.verb === 'attack' ? choice.viruses : [], ref);
  return viruses.length > 0 ? { verb: 'attack', viruses } : null;
}

function pickForBlock(block: NonNullable<Options['block']>, choice: Choice, ref: string): Choice {
  let { antiVirus, viruses } = choice?.verb === 'block' ? choice : { antiVirus: null, viruses: [] as string[] };
  if (block.viruses.includes(ref)) viruses = toggled(viruses, ref);
  else antiVirus = antiVirus === ref ? null : ref;
  return antiVirus || viruses.length > 0 ? { verb: 'block', antiVirus, viruses } : null;
}

function toggled(refs: string[], ref: string): string[] {
  return refs.includes(ref) ? refs.filter((each) => each !== ref) : [...refs, ref];
}

/** The total Memory of some Programs. */
export function memoryOf(table: Table, refs: (string | null)[]): number {
  const programs = table.sides.flatMap((side) => side.desktop).filter(({ ref }) => refs.includes(ref));
  return programs.reduce((total, { memory }) => total + memory, 0);
}

/** Null until the choice is complete. */
export function actionOf(choice: NonNullable<Choice>, table: Table): Action | null {
  switch (choice.verb) {
    case 'upload':
      return { upload: { file: choice.ref } };
    case 'free':
      return { free: { virus: choice.ref } };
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
  }
}

/** The parts that a card has been picked for. */
export function partsOf(choice: Choice, ref: string): string[] {
  const part = (name: string, refs: (string | null)[]): string[] => (refs.includes(ref) ? [name] : []);
  switch (choice?.verb) {
    case undefined:
      return [];
    case 'upload':
    case 'free':
      return part(choice.verb, [choice.ref]);
    case 'attack':
      return part('attack', choice.viruses);
    case 'block':
      return [...part('blocker', [choice.antiVirus]), ...part('block', choice.viruses)];
    case 'activate':
      return [...part('activate', [choice.option.ref]), ...part('target', choice.targets), ...part('pay', choice.pay)];
  }
}
