import './host-bar.css';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';
import { HostLink } from '../ui/HostLink';
import { duration, moment, useNow } from '../ui/time';
import { CardGrid } from './CardGrid';
import type { File, Match, Side, Table } from './documents';

interface Props {
  table: Table;
  side: Side;
  clock: ReactNode;
  /** Whether its name is a deck's, which has no page. */
  isDeck?: boolean;
}

export function HostBar({ table, side, clock, isDeck }: Props): ReactNode {
  const { host, systemPoints, memory, prevention, preventsAll } = side;
  const full = table.startingSystemPoints;
  return (
    <section className="host-bar" aria-label={host.username} data-asked={table.prompt?.seat === side.seat}>
      <div className="vitals">
        <strong className="host-name">{isDeck ? host.username : <HostLink host={host} />}</strong>
        <span className="points" data-low={systemPoints <= full / 3}>
          <span className="gauge" aria-hidden style={{ '--points': systemPoints, '--full': full } as object} />
          <span>
            <b>{systemPoints}</b> <span className="visually-hidden">System Points</span>
            <span aria-hidden>SP</span>
          </span>
        </span>
        <span className="memory" data-low={memory < 0}>
          Memory <b>{memory}</b>
        </span>
        {clock}
        {(preventsAll || prevention > 0) && (
          <span className="badge good">Prevents {preventsAll ? 'all' : prevention} damage this turn</span>
        )}
      </div>
      <div className="piles">
        <span>Hand {side.handSize}</span>
        <span>
          Directory {side.directorySize}
          {side.missedDraws > 0 && ` (${side.missedDraws} missed)`}
        </span>
        <Pile owner={host.username} name="Recycle Bin" files={side.recycleBin} />
        <Pile owner={host.username} name="Archive" files={side.archive} />
      </div>
    </section>
  );
}

function Pile({ owner, name, files }: { owner: string; name: string; files: File[] }): ReactNode {
  const [open, setOpen] = useState(false);
  if (files.length === 0) return <span>{name} 0</span>;
  return (
    <>
      <button className="pile" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name} {files.length}
      </button>
      {open && (
        <Dialog title={`${owner}'s ${name}`} onClose={() => setOpen(false)} wide>
          <CardGrid files={files} />
        </Dialog>
      )}
    </>
  );
}

export function HostClock({ clock, readAt }: { clock: Match['clocks'][number]; readAt: number }): ReactNode {
  const elapsed = Math.max(0, useNow() - readAt) / 1000;
  return (
    <span className="clock" data-running={clock.running}>
      <span className="visually-hidden">{clock.running ? 'Clock running: ' : 'Clock stopped: '}</span>
      {duration(clock.secondsLeft - (clock.running ? elapsed : 0))}
      {clock.pausedUntil && <span className="badge">Paused</span>}
      {clock.weekendUntil && (
        <span className="badge" title={`Paused until ${moment(clock.weekendUntil)}`}>
          Weekend
        </span>
      )}
      {clock.secondsGiven > 0 && <span className="badge good">{duration(clock.secondsGiven)} given</span>}
      {clock.vacationUntil && <span className="badge warn">On vacation until {moment(clock.vacationUntil)}</span>}
    </span>
  );
}
