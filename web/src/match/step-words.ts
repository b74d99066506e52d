import type { SavedStep, Step, Table } from './documents';
import { namesOf } from './words';

const PASSES: Record<Step['at'], string> = {
  DRAW: 'Pass after the draw',
  UPLOAD: 'Finish uploading',
  ATTACK: 'Do not attack',
  BLOCK: 'Do not block',
  DAMAGE: 'Let the attack land',
  END: 'Let the turn end',
  RESPOND: 'Do not respond',
  FREE_MEMORY: 'Pass',
  CHOOSE: 'Take the first choice, if there is one',
};

const ORDINALS = ['first', 'second', 'third', 'fourth'];

type AnyAction = Partial<Omit<SavedStep['action'], 'activate' | 'run' | 'choose'>> & {
  activate?: { input: string; pay: string[]; targets?: string[] | null } | null;
  run?: { program: string; command: number; pay?: string[] | null } | null;
  choose?: { file?: string | null; mode?: number | null } | null;
};

/** A step of a plan. Commands and modes are given in their own words if `table` is where the step is played. */
export function describeStep(table: Table, { at, action }: { at: Step['at']; action: AnyAction }): string {
  const names = (...refs: string[]): string => namesOf(table, refs);
  const paying = (pay?: string[] | null): string => (pay?.length ? `, paying with ${names(...pay)}` : '');
  const options = table.prompt?.kind === at ? table.prompt.options : null;
  const { upload, activate, attack, block, free, run, choose } = action;

  if (upload) return `Upload ${names(upload.file)}`;
  if (attack) return `Attack with ${names(...attack.viruses)}`;
  if (block) return `Block ${names(...block.viruses)} with ${names(block.antiVirus)}`;
  if (free) return `Send ${names(free.virus)} to the Recycle Bin`;
  if (activate) {
    const on = activate.targets?.length ? ` on ${names(...activate.targets)}` : '';
    return `Activate ${names(activate.input)}${on}${paying(activate.pay)}`;
  }
  if (run) {
    const commands = options?.run.filter(({ ref }) => ref === run.program) ?? [];
    const text = commands.find(({ command }) => command === run.command)?.text;
    // The words are spent only where they tell two Commands apart.
    const which = text && (commands.length > 1 || run.command > 0) ? ` (“${text}”)` : '';
    return `Run a Command of ${names(run.program)}${which}${paying(run.pay)}`;
  }
  if (choose) {
    const question = options?.choose;
    const asker = question ? ` for ${question.source.card.name}` : '';
    if (choose.file) return `Choose ${names(choose.file)}${asker}`;
    const mode = choose.mode ?? 0;
    const words = question?.modes[mode];
    return words ? `Choose “${words}”${asker}` : `Choose the ${ORDINALS[mode] ?? 'last'} option`;
  }
  return options?.mustAttack.length ? `Attack with ${names(...options.mustAttack)}` : PASSES[at];
}
