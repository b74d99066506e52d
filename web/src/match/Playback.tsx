import { useEffect, useState, type ReactNode } from 'react';
import { ErrorNote } from '../ui/states';
import { Board } from './Board';
import type { Match, MatchEvent } from './documents';
import { Log } from './Log';
import { ReplayControls, useReplay } from './ReplayControls';
import { usePastTable } from './use-past-table';

const STEP_MILLISECONDS = 1600;

interface Props {
  match: Match;
  events: MatchEvent[];
  /** The version to start at. */
  from: number;
  onDone: () => void;
}

/** Plays back what a Host has missed, step by step, until they take the controls. */
export function Playback({ match, events, from, onDone }: Props): ReactNode {
  const missed = [{ version: from }, ...events.filter(({ version }) => version > from)];
  const replay = useReplay(missed, match.version, from);
  const { table, heading, error } = usePastTable(match, replay);
  const [playing, setPlaying] = useState(true);

  const { goTo } = replay;
  const next = playing && table.version === replay.version ? replay.steps[replay.place + 1] : undefined;
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => goTo(next), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [next, goTo]);

  function take(version: number): void {
    setPlaying(false);
    goTo(version);
  }
  return (
    <div className="match">
      <div className="first-screen">
        <Log
          matchId={match.id}
          events={events.filter(({ version }) => version <= table.version)}
          since={table.version}
          heading={heading}
        />
        <Board table={table} near={match.you ?? 'FIRST'} />
        <section className="dock" aria-label="Playback">
          <ErrorNote error={error} />
          <ReplayControls replay={{ ...replay, goTo: take }} />
          <div className="row answers">
            <button className="primary" onClick={onDone}>
              Back to the match
            </button>
          </div>
        </section>
      </div>
    </div>
  );
}
