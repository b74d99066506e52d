import './log.css';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';
import type { MatchEvent } from './documents';

interface Props {
  events: MatchEvent[];
  /** Events from this version on are news, and are set apart under `heading`. */
  since: number;
  heading: string;
}

export function Log({ events, since, heading }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const news = events.filter(({ version }) => version >= since);
  const lines = (
    <div>
      <Lines className="lines muted" events={events.filter(({ version }) => version < since)} />
      <section aria-label={heading}>
        <h3 className="news">{heading}</h3>
        {news.length > 0 ? <Lines className="lines" events={news} /> : <p className="muted">Nothing yet.</p>}
      </section>
    </div>
  );
  return (
    <div className="log panel">
      <div className="row spread">
        <h2>Log</h2>
        <button className="quiet small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          Enlarge
        </button>
      </div>
      <div className="log-scroll" role="log" aria-label="Log" tabIndex={0}>
        {lines}
      </div>
      {open && (
        <Dialog title="Log" onClose={() => setOpen(false)}>
          <div className="log-scroll enlarged" role="group" aria-label="Events" tabIndex={0}>
            {lines}
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Lines({ events, className }: { events: MatchEvent[]; className: string }): ReactNode {
  return (
    <ol className={className}>
      {events.map(({ index, type, text }) => (
        <li key={index} data-type={type}>
          {text}
        </li>
      ))}
    </ol>
  );
}
