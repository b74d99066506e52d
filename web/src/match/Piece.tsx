import './piece.css';
import { useState, type ReactNode } from 'react';
import { Card } from '../cards/Card';
import { partsOf, pick, pickable, type Picking } from './choice';
import type { File, Table } from './documents';
import { Enlarged } from './Enlarged';
import { programAt } from './places';
import { hasLostText, useMarks, type Mark } from './use-marks';

/** A card with more characters than this takes two places, so that more of its text is shown. */
const ROOM_FOR_TEXT = 100;

/** A card on the board. A click picks it if the prompt allows, and otherwise enlarges it. */
export function Piece({ table, file, picking }: { table: Table; file: File; picking?: Picking }): ReactNode {
  const { ref, card } = file;
  const [enlarged, setEnlarged] = useState(false);
  const program = programAt(table, ref);
  const marks = useMarks(table, program);

  const lit = picking && pickable(picking.options, picking.choice).includes(ref);
  const parts = partsOf(picking?.choice ?? null, ref);
  const cost = table.sides.flatMap(({ changedCosts }) => changedCosts).find((input) => input.ref === ref)?.cost;
  const command = picking?.options.run.find((option) => option.ref === ref);
  const running = picking?.choice?.verb === 'run' && picking.choice.option.ref === ref;
  const hasCommand = !hasLostText(program) && program?.card.processes.some(({ trigger }) => trigger === 'RUN');

  const shown: Mark[] = [...marks];
  if (cost !== undefined) shown.push({ kind: 'number', label: `Costs ${cost} now` });
  if (hasCommand && !command) shown.push({ kind: 'text', label: 'Command' });

  const doing = doingOf(table, ref);
  // It does not follow the picking, so that no card moves under a finger.
  const involved = doing.length > 0 || Boolean(picking && pickable(picking.options, null).includes(ref));

  return (
    <div className="slot" data-wordy={card.text.length > ROOM_FOR_TEXT} data-involved={involved}>
      <button
        className={hasLostText(program) ? 'piece text-lost' : 'piece'}
        aria-pressed={lit ? parts.length > 0 : undefined}
        aria-haspopup={lit ? undefined : 'dialog'}
        onClick={() => (lit ? picking.setChoice(pick(picking.options, picking.choice, ref)) : setEnlarged(true))}
      >
        <Card card={card} memory={program?.memory ?? cost} compact />
        <span className="flags">
          {(parts.length > 0 ? parts : doing).map((word) => (
            <span key={word}>{word}</span>
          ))}
        </span>
      </button>
      {lit && (
        <button
          className="look"
          aria-label={`Look at ${card.name}`}
          aria-haspopup="dialog"
          onClick={() => setEnlarged(true)}
        >
          <svg viewBox="0 0 16 16" aria-hidden>
            <circle cx="7" cy="7" r="4.5" />
            <path d="m10.5 10.5 4 4" />
          </svg>
        </button>
      )}
      <div className="beneath">
        {picking && command && (
          <button
            className="run"
            aria-label={`Run a Command of ${card.name}`}
            aria-pressed={running}
            onClick={() => picking.setChoice(running ? null : { verb: 'run', option: command, pay: [] })}
          >
            Run
          </button>
        )}
        {shown.length > 0 && (
          <button className="marks" aria-haspopup="dialog" onClick={() => setEnlarged(true)}>
            <span className="visually-hidden">{card.name}: </span>
            <Marks marks={shown} />
          </button>
        )}
      </div>
      {enlarged && <Enlarged table={table} file={file} onClose={() => setEnlarged(false)} />}
    </div>
  );
}

export function Marks({ marks }: { marks: Mark[] }): ReactNode {
  return marks.map(({ kind, label }, place) => (
    <span key={place} data-mark={kind}>
      {label}{' '}
    </span>
  ));
}

function doingOf({ attack, chain, prompt }: Table, ref: string): string[] {
  const doing = chain.some(({ targets }) => targets.includes(ref)) ? ['targeted'] : [];
  if (attack?.blocker === ref) doing.push('blocking');
  if (attack?.viruses.includes(ref)) doing.push(attack.blocked.includes(ref) ? 'blocked' : 'attacking');
  if (prompt?.options?.mustAttack.includes(ref)) doing.push('must attack');
  if (prompt?.options?.choose?.source.ref === ref) doing.push('asks');
  return doing;
}
