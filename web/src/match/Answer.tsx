import './dock.css';
import { useState, type ReactNode } from 'react';
import { Confirm } from '../ui/Dialog';
import { ErrorNote } from '../ui/states';
import { Alternatives } from './Alternatives';
import { CardPicker } from './CardPicker';
import {
  actionOf,
  attackersIn,
  memoryAfter,
  nextTarget,
  pick,
  pickable,
  subjectOf,
  type Choice,
  type Picking,
} from './choice';
import type { Action, Table } from './documents';
import { guidance, restrictions, whatPassingGivesUp } from './guidance';
import { fileAt, isOnBoard } from './places';
import { ReadButton } from './ReadButton';
import { useAnswer } from './use-answer';
import { namesOf } from './words';

const VERBS = {
  upload: 'Upload',
  free: 'Free Memory',
  attack: 'Attack',
  block: 'Block',
  activate: 'Activate',
  run: 'Run Command',
  choose: 'Choose',
};

type AtTable = Picking & { table: Table };

interface Props extends AtTable {
  onAnswer: (action: Action) => unknown;
  /** Whether the answer only goes into a plan, where a slip costs nothing. */
  isDraft: boolean;
  /** More buttons, for while no card is picked. */
  children?: ReactNode;
}

/** Guides the picking of cards, and turns them into the answer to a prompt. */
export function Answer({ onAnswer, isDraft, children, ...atTable }: Props): ReactNode {
  const { table, options, choice, setChoice } = atTable;
  const { giving, busy, error } = useAnswer(onAnswer);
  const [doubted, setDoubted] = useState<Choice>(null);
  const [passing, setPassing] = useState(false);
  const passedUp = isDraft ? null : whatPassingGivesUp(table, options);
  const action = choice && actionOf(choice, table);
  const memory = choice && memoryAfter(choice, table);
  const overflows = memory !== null && memory < 0;
  const restricted = restrictions(table, options, choice);
  const subject = choice && fileAt(table, subjectOf(choice) ?? '');
  const canPickAll =
    (choice === null || choice.verb === 'attack') &&
    options.attackLimit === null &&
    attackersIn(options, choice).length < options.attack.length;

  return (
    <>
      <Commands {...atTable} />
      <div className="guidance">
        <p role="status">{guidance(table, options, choice)}</p>
        <div className="aids">
          {subject && <ReadButton table={table} file={subject} />}
          {!action && pickable(options, choice).length + options.run.length > 0 && (
            <button className="quiet small" onClick={showLitCard}>
              Show me
            </button>
          )}
        </div>
      </div>
      {restricted.length > 0 && (
        <p className="restriction" role="status">
          {restricted.join(' ')}
        </p>
      )}
      <ErrorNote error={error} />
      <div className="row answers">
        {choice && (
          <>
            <button className="primary" {...giving(action)} {...(overflows && { onClick: () => setDoubted(choice) })}>
              {VERBS[choice.verb]}
            </button>
            <button disabled={busy} onClick={() => setChoice(null)}>
              Put back
            </button>
          </>
        )}
        {!choice &&
          (options.mustAttack.length > 0 ? (
            // A pass would attack with these too, which its name would hide.
            <button {...giving({ attack: { viruses: options.mustAttack } })}>Attack with those that must</button>
          ) : (
            options.pass && (
              <button
                className={passedUp ? 'lesser' : undefined}
                {...giving({ pass: true })}
                {...(passedUp && { onClick: () => setPassing(true) })}
              >
                Pass
              </button>
            )
          ))}
        {canPickAll && (
          <button disabled={busy} onClick={() => setChoice({ verb: 'attack', viruses: options.attack })}>
            Pick all attackers
          </button>
        )}
        {!choice && children}
      </div>

      {choice && overflows && action && doubted === choice && (
        <Confirm
          title="This overflows your Memory"
          confirm={`${VERBS[choice.verb]} anyway`}
          onConfirm={() => onAnswer(action)}
          onClose={() => setDoubted(null)}
        >
          {'pay' in choice ? `Paying with ${namesOf(table, choice.pay)}` : subject?.card.name} takes your Memory to{' '}
          {memory}. You will have to send Viruses to the Recycle Bin to free it.
        </Confirm>
      )}
      {passing && (
        <Confirm
          title="Pass this up?"
          confirm="Pass anyway"
          onConfirm={() => onAnswer({ pass: true })}
          onClose={() => setPassing(false)}
        >
          {passedUp}
        </Confirm>
      )}
      <PileTargets {...atTable} />
    </>
  );
}

/** On a phone the highlighted cards may be out of sight, and by keyboard they are many tab stops away. */
function showLitCard(): void {
  const find = (selector: string): HTMLElement | null => document.querySelector(`${selector}[aria-pressed="false"]`);
  const card = find('.piece') ?? find('.run');
  card?.scrollIntoView({ block: 'center' });
  card?.focus();
}

/** The Command that is about to be run, beside any others that its Program offers. */
function Commands({ table, options, choice, setChoice }: AtTable): ReactNode {
  if (choice?.verb !== 'run') return null;
  const { ref, command } = choice.option;
  const commands = options.run.filter((option) => option.ref === ref);
  const name = namesOf(table, [ref]);
  if (commands.length === 1) return <p className="command">{`${name}: “${choice.option.text}”`}</p>;
  return (
    <Alternatives
      legend={`Commands of ${name}`}
      texts={commands.map(({ text }) => text)}
      picked={commands.findIndex((option) => option.command === command)}
      onPick={(place) => setChoice({ verb: 'run', option: commands[place] ?? choice.option, pay: [] })}
    />
  );
}

/** Lays out the Files that an Input may target, since the board does not draw the piles. */
function PileTargets({ table, options, choice, setChoice }: AtTable): ReactNode {
  const target = nextTarget(choice);
  if (!target || target.refs.every((ref) => isOnBoard(table, ref))) return null;
  return (
    <CardPicker
      title="Pick a target"
      purpose={`${target.text}.`}
      table={table}
      files={target.refs.flatMap((ref) => fileAt(table, ref) ?? [])}
      onPick={(ref) => setChoice(pick(options, choice, ref))}
      onClose={() => setChoice(null)}
    />
  );
}
