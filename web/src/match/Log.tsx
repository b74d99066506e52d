import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';
import type { MatchEvent } from './documents';

/** The latest events under a title, with all of them a click away. */
export function Log({ title, recent, all }: { title: string; recent: MatchEvent[]; all: MatchEvent[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <section className="log panel" aria-label={title}>
      <div className="row spread">
        <h2>{title}</h2>
        <button className="quiet small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          Full log
        </button>
      </div>
      <div className="log-scroll" role="log" aria-label="Events" tabIndex={0}>
        {recent.length > 0 ? <Lines events={recent} /> : <p className="muted">Nothing yet.</p>}
      </div>
      {open && (
        <Dialog title="Full log" onClose={() => setOpen(false)}>
          <Lines events={all} />
        </Dialog>
      )}
    </section>
  );
}

function Lines({ events }: { events: MatchEvent[] }): ReactNode {
  return (
    <ol className="lines">
      {events.map(({ index, type, text }) => (
        <li key={index} data-type={type}>
          {text}
        </li>
      ))}
    </ol>
  );
}
