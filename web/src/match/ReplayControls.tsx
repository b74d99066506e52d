import './dock.css';
import './replay.css';
import { useState, type ReactNode } from 'react';

export interface ReplayState {
  version: number;
  /** The versions that are worth a step: not a pass that led to nothing. */
  steps: number[];
  place: number;
  heading: string;
  goTo: (version: number) => void;
}

export function useReplay(events: readonly { version: number }[], end: number, start?: number): ReplayState {
  const [chosen, goTo] = useState(start);
  const version = chosen ?? end;
  const steps = [...new Set([...events.map((event) => event.version), end])];
  const place = Math.max(
    0,
    steps.findLastIndex((step) => step <= version),
  );
  return { version, steps, place, heading: `Step ${place + 1} of ${steps.length}`, goTo };
}

export function ReplayControls({ replay: { steps, place, goTo } }: { replay: ReplayState }): ReactNode {
  const button = (label: string, sign: string, to: number): ReactNode => (
    <button
      className="small"
      aria-label={label}
      disabled={to === place || !(to in steps)}
      onClick={() => goTo(steps[to] ?? 0)}
    >
      {sign}
    </button>
  );
  return (
    <div className="stepper">
      {button('First step', '|<', 0)}
      {button('Previous step', '<', place - 1)}
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={steps.length}
        value={place + 1}
        onChange={({ target }) => goTo(steps[target.valueAsNumber - 1] ?? 0)}
      />
      {button('Next step', '>', place + 1)}
      {button('Last step', '>|', steps.length - 1)}
    </div>
  );
}
