import { counted } from '../ui/counted';
import { blockersOf, nextTarget, pickable, type Choice } from './choice';
import type { Options, Table } from './documents';
import { fileAt, memoryOf, programAt } from './places';
import { namesOf } from './words';

/** What to pick next. */
export function guidance(table: Table, options: Options, choice: Choice): string {
  const weighed = (refs: string[]): string => `${namesOf(table, refs)} (Memory\u00a0${memoryOf(table, refs)})`;
  const payment = (pay: string[], cost: number): string =>
    `Pick Anti-Viruses to Buffer as payment: ${memoryOf(table, pay)} of ${cost} Memory.`;

  switch (choice?.verb) {
    case undefined: {
      const canRun = options.run.length > 0;
      if (pickable(options, null).length > 0) return canRun ? 'Pick a lit card, or press Run.' : 'Pick a lit card.';
      return canRun ? 'Press Run beneath a Program.' : 'None of your cards can be played now.';
    }
    case 'upload':
      return `${namesOf(table, [choice.ref])} takes your Memory to ${choice.memoryAfter}.`;
    case 'free':
      return `${namesOf(table, [choice.ref])} goes to your Recycle Bin.`;
    case 'choose':
      return `You have picked ${namesOf(table, [choice.ref])}.`;
    case 'attack':
      return `Attacking with ${namesOf(table, choice.viruses)}.`;
    case 'block':
      if (choice.antiVirus === null) return 'Pick the Anti-Virus that blocks.';
      if (choice.viruses.length === 0) return 'Pick the attackers that it blocks.';
      return `${weighed([choice.antiVirus])} blocks ${weighed(choice.viruses)}.`;
    case 'activate': {
      const target = nextTarget(choice);
      return target ? `Pick a target: ${target.text}.` : payment(choice.pay, choice.option.cost);
    }
    case 'run':
      return choice.option.cost > 0 ? payment(choice.pay, choice.option.cost) : 'It costs no Memory.';
  }
}

/** A sentence, if a pass would give up this turn's uploads or its attack. */
export function whatPassingGivesUp(table: Table, { upload, attack }: Options): string | null {
  const fitting = upload.filter(({ memoryAfter }) => memoryAfter >= 0).map(({ ref }) => ref);
  if (fitting.length > 0) return `You could still upload ${namesOf(table, fitting)} this turn.`;
  return attack.length > 0 ? `You could attack with ${namesOf(table, attack)} this turn.` : null;
}

/** Where card text has changed what the choice may be, as sentences. */
export function restrictions(table: Table, options: Options, choice: Choice): string[] {
  if (choice?.verb === 'activate') {
    const card = fileAt(table, choice.option.ref)?.card;
    const { cost } = choice.option;
    return card && card.memory !== cost ? [`Card text makes ${card.name} cost ${cost}, not ${card.memory}.`] : [];
  }
  if (choice?.verb === 'block' && choice.antiVirus) return blockRestrictions(table, options, choice.antiVirus);
  if (choice?.verb === 'run') return [];
  if (options.blockLimits) return ['Card text limits this block. Pick an Anti-Virus to see what it may block.'];
  if (!options.attackLimit) return [];
  return [`Card text lets at most ${counted(options.attackLimit.max, 'Virus', 'Viruses')} attack.`];
}

function blockRestrictions(table: Table, options: Options, antiVirus: string): string[] {
  const blocker = blockersOf(options).find((each) => each.antiVirus === antiVirus);
  if (!blocker) return [];
  const name = namesOf(table, [antiVirus]);
  const barred = table.attack?.viruses.filter((ref) => !blocker.viruses.includes(ref)) ?? [];
  const sentences = [];
  if (blocker.max < blocker.viruses.length) {
    sentences.push(`${name} may block at most ${counted(blocker.max, 'Virus', 'Viruses')}.`);
  }
  if (barred.length > 0) {
    sentences.push(`${name} cannot block ${namesOf(table, barred)}.`);
    sentences.push(...new Set([antiVirus, ...barred].flatMap((ref) => limitsQuoted(table, ref))));
  }
  return sentences;
}

/** `extraText` holds limits on blocking and given Processes, and only a Process has a colon. */
function limitsQuoted(table: Table, ref: string): string[] {
  const limits = programAt(table, ref)?.extraText.filter((sentence) => !sentence.includes(':')) ?? [];
  return limits.map((sentence) => `${namesOf(table, [ref])}: “${sentence}”`);
}
