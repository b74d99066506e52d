import './dock.css';
import { useState, type ReactNode } from 'react';
import { counted } from '../ui/counted';
import { ErrorNote } from '../ui/states';
import { Alternatives } from './Alternatives';
import { CardPicker } from './CardPicker';
import { actionOf, type Picking } from './choice';
import type { Action, Question as Asked, Table } from './documents';
import { guidance } from './guidance';
import { isOnBoard } from './places';
import { ReadButton } from './ReadButton';
import { useAnswer } from './use-answer';
import { namesOf } from './words';

interface Props extends Picking {
  table: Table;
  question: Asked;
  onAnswer: (action: Action) => unknown;
  /** More buttons. */
  children?: ReactNode;
}

/** Answers `CHOOSE`. A pass would take the first card or mode, so it is offered only when nothing fits. */
export function Question({ table, question, options, choice, setChoice, onAnswer, children }: Props): ReactNode {
  const { source, files, modes } = question;
  const { giving, busy, error } = useAnswer(onAnswer);
  const [mode, setMode] = useState<number>();
  const onBoard = files.every(({ ref }) => isOnBoard(table, ref));
  const [laidOut, setLaidOut] = useState(!onBoard);

  const picked = choice?.verb === 'choose' ? choice.ref : undefined;
  const action = mode === undefined ? choice && actionOf(choice, table) : { choose: { mode } };
  const nothingFits = files.length === 0 && modes.length === 0;

  function hint(): string {
    if (nothingFits) return 'Nothing fits, so there is no card to choose.';
    if (modes.length > 0) return 'Pick one.';
    return onBoard || picked ? guidance(table, options, choice) : 'The cards are not on the table.';
  }

  return (
    <>
      <div className="guidance">
        <p role="status">{hint()}</p>
        <ReadButton table={table} file={source} />
      </div>
      {modes.length > 0 && <Alternatives legend="Your choice" texts={modes} picked={mode} onPick={setMode} />}
      <ErrorNote error={error} />
      <div className="row answers">
        <button className="primary" {...giving(nothingFits ? { pass: true } : action)}>
          {nothingFits ? 'Continue' : 'Choose'}
        </button>
        {files.length > 0 && (
          <button aria-haspopup="dialog" onClick={() => setLaidOut(true)}>
            See {counted(files.length, 'card')}
          </button>
        )}
        {children}
      </div>

      {laidOut && (
        <CardPicker
          title={`${source.card.name} asks`}
          purpose={table.prompt?.text ?? ''}
          table={table}
          files={files}
          picked={picked}
          onPick={(ref) => setChoice({ verb: 'choose', ref })}
          onClose={() => setLaidOut(false)}
        >
          <ErrorNote error={error} />
          <button className="primary" {...giving(action)}>
            {busy ? 'Sending…' : picked ? `Choose ${namesOf(table, [picked])}` : 'Pick a card first'}
          </button>
        </CardPicker>
      )}
    </>
  );
}
