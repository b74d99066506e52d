import './dock.css';
import './piece.css';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { Card } from '../cards/Card';
import { Confirm, Dialog } from '../ui/Dialog';
import { ErrorNote } from '../ui/states';
import { actionOf, nextTarget, pick, pickable, type Choice } from './choice';
import type { Action, Options, Table } from './documents';
import { guidance, namesOf } from './words';

const VERBS = { upload: 'Upload', free: 'Free Memory', attack: 'Attack', block: 'Block', activate: 'Activate' };

interface Props {
  table: Table;
  options: Options;
  choice: Choice;
  setChoice: (choice: Choice) => void;
  onAnswer: (action: Action) => unknown;
  /** More buttons, for while no card is picked. */
  children?: ReactNode;
}

/** Guides the picking of cards, and turns them into the answer to a prompt. */
export function Answer({ table, options, choice, setChoice, onAnswer, children }: Props): ReactNode {
  const { run, busy, error } = useAction(onAnswer);
  const [doubted, setDoubted] = useState<Choice>(null);
  const action = choice && actionOf(choice, table);
  const attackers = choice === null ? [] : choice.verb === 'attack' ? choice.viruses : null;
  const overflows = choice?.verb === 'upload' && choice.memoryAfter < 0;

  // The second half of a double click would answer the next prompt, unread.
  const answer = (event: MouseEvent, given: Action): void => {
    if (event.detail < 2) void run(given);
  };

  return (
    <>
      <div className="guidance">
        <p role="status">{guidance(table, options, choice)}</p>
        {!action && pickable(options, choice).length > 0 && (
          <button className="quiet small" onClick={showLitCard}>
            Show me
          </button>
        )}
      </div>
      <ErrorNote error={error} />
      <div className="row answers">
        {choice && (
          <>
            <button
              className="primary"
              disabled={busy || !action}
              onClick={(event) => (overflows ? setDoubted(choice) : action && answer(event, action))}
            >
              {VERBS[choice.verb]}
            </button>
            <button disabled={busy} onClick={() => setChoice(null)}>
              Put back
            </button>
          </>
        )}
        {!choice && options.pass && (
          <button disabled={busy} onClick={(event) => answer(event, { pass: true })}>
            Pass
          </button>
        )}
        {attackers !== null && attackers.length < options.attack.length && (
          <button disabled={busy} onClick={() => setChoice({ verb: 'attack', viruses: options.attack })}>
            Pick all attackers
          </button>
        )}
        {!choice && children}
      </div>

      {overflows && action && doubted === choice && (
        <Confirm
          title="This overflows your Memory"
          confirm="Upload anyway"
          onConfirm={() => onAnswer(action)}
          onClose={() => setDoubted(null)}
        >
          {namesOf(table, [choice.ref])} takes your Memory to {choice.memoryAfter}. You will have to send Viruses to the
          Recycle Bin to free it.
        </Confirm>
      )}
      <BinTargets
        table={table}
        choice={choice}
        onPick={(ref) => setChoice(pick(options, choice, ref))}
        onClose={() => setChoice(null)}
      />
    </>
  );
}

/** On a phone the highlighted cards may be out of sight, and by keyboard they are many tab stops away. */
function showLitCard(): void {
  const card = document.querySelector<HTMLElement>('.piece[aria-pressed="false"]');
  card?.scrollIntoView({ block: 'center' });
  card?.focus();
}

/** Lays out the Files that an Input may target, since the Recycle Bins are not on the table. */
function BinTargets({
  table,
  choice,
  onPick,
  onClose,
}: Pick<Props, 'table' | 'choice'> & { onPick: (ref: string) => void; onClose: () => void }): ReactNode {
  const target = nextTarget(choice);
  const bins = table.sides
    .map(({ host, recycleBin }) => ({ host, files: recycleBin.filter(({ ref }) => target?.refs.includes(ref)) }))
    .filter(({ files }) => files.length > 0);
  if (!target || bins.length === 0) return null;
  return (
    <Dialog title="Pick a target" onClose={onClose} wide>
      <p>{target.text}.</p>
      {bins.map(({ host, files }) => (
        <section key={host.username} className="stack">
          <h3>{host.username}'s Recycle Bin</h3>
          <div className="card-grid">
            {files.map(({ ref, card }) => (
              <button key={ref} className="piece" onClick={() => onPick(ref)}>
                <Card card={card} />
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
