import { memoryOf, nextTarget, pickable, type Choice } from './choice';
import type { Match, Options, SavedStep, Seat, Table } from './documents';

const LIST = new Intl.ListFormat('en-GB');

export function namesOf(table: Table, refs: string[]): string {
  const files = [
    ...table.sides.flatMap((side) => [...side.desktop, ...(side.hand ?? []), ...side.recycleBin, ...side.archive]),
    ...table.chain.map(({ input }) => input),
  ];
  return LIST.format(refs.map((ref) => files.find((file) => file.ref === ref)?.card.name ?? 'a hidden card'));
}

export function hostAt(table: Table, seat: Seat): string {
  return table.sides.find((side) => side.seat === seat)?.host.username ?? '';
}

/** What to pick next. */
export function guidance(table: Table, options: Options, choice: Choice): string {
  const weighed = (refs: string[]): string => `${namesOf(table, refs)} (Memory\u00a0${memoryOf(table, refs)})`;
  switch (choice?.verb) {
    case undefined:
      return pickable(options, null).length > 0 ? 'Pick a lit card.' : 'None of your cards can be played now.';
    case 'upload':
      return `${namesOf(table, [choice.ref])} takes your Memory to ${choice.memoryAfter}.`;
    case 'free':
      return `${namesOf(table, [choice.ref])} goes to your Recycle Bin.`;
    case 'attack':
      return `Attacking with ${namesOf(table, choice.viruses)}.`;
    case 'block':
      if (choice.antiVirus === null) return 'Pick the Anti-Virus that blocks.';
      if (choice.viruses.length === 0) return 'Pick the attackers that it blocks.';
      return `${weighed([choice.antiVirus])} blocks ${weighed(choice.viruses)}.`;
    case 'activate': {
      const target = nextTarget(choice);
      if (target) return `Pick a target: ${target.text}.`;
      return `Pick Anti-Viruses to Buffer as payment: ${memoryOf(table, choice.pay)} of ${choice.option.cost} Memory.`;
    }
  }
}

const PASSES: Record<SavedStep['at'], string> = {
  DRAW: 'Pass after the draw',
  UPLOAD: 'Finish uploading',
  ATTACK: 'Do not attack',
  BLOCK: 'Do not block',
  DAMAGE: 'Let the attack land',
  END: 'Let the turn end',
  RESPOND: 'Do not respond',
  FREE_MEMORY: 'Pass',
  CHOOSE: 'Take the first',
};

export interface AnyStep {
  at: SavedStep['at'];
  action: {
    pass?: boolean | null;
    upload?: { file: string } | null;
    activate?: { input: string; pay: string[]; targets?: string[] | null } | null;
    attack?: { viruses: string[] } | null;
    block?: { antiVirus: string; viruses: string[] } | null;
    free?: { virus: string } | null;
    run?: { program: string } | null;
    choose?: { file?: string | null; mode?: number | null } | null;
  };
}

export function describeStep(table: Table, { at, action }: AnyStep): string {
  const names = (...refs: string[]): string => namesOf(table, refs);
  const { upload, activate, attack, block, free, run, choose } = action;
  if (upload) return `Upload ${names(upload.file)}`;
  if (attack) return `Attack with ${names(...attack.viruses)}`;
  if (block) return `Block ${names(...block.viruses)} with ${names(block.antiVirus)}`;
  if (run) return `Run a Command of ${names(run.program)}`;
  if (choose) return choose.file ? `Choose ${names(choose.file)}` : `Choose mode ${(choose.mode ?? 0) + 1}`;
  if (free) return `Send ${names(free.virus)} to the Recycle Bin`;
  if (!activate) return PASSES[at];
  const on = activate.targets?.length ? ` on ${names(...activate.targets)}` : '';
  return `Activate ${names(activate.input)}${on}, paying with ${names(...activate.pay)}`;
}

type Result = NonNullable<Match['result']>;

export const ENDINGS: Record<Result['reason'], string> = {
  SYSTEM_DOWN: 'System down',
  CONCEDED: 'Conceded',
  TIMED_OUT: 'Out of time',
  DRAW_AGREED: 'Draw agreed',
  ABORTED: 'Aborted',
};

export function verdict({ winner }: Result, you: Seat | null, nameOf: (seat: Seat) => string): string {
  if (winner === null) return 'No winner';
  if (you === null) return `${nameOf(winner)} won`;
  return winner === you ? 'You won' : 'You lost';
}
