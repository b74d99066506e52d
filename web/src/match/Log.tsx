import './log.css';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';
import type { MatchEvent } from './documents';
import { ShownCards, showsCards } from './ShownCards';

interface Props {
  /** A playtest's sample has none. */
  matchId?: string;
  events: MatchEvent[];
  /** Events from this version on are news, and are set apart under `heading`. */
  since: number;
  heading: string;
  /** More buttons. */
  children?: ReactNode;
}

export function Log({ matchId, events, since, heading, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [shown, setShown] = useState<MatchEvent>();
  const onShow = matchId ? setShown : undefined;
  const news = events.filter(({ version }) => version >= since);
  const lines = (
    <div>
      <Lines className="lines muted" events={events.filter(({ version }) => version < since)} onShow={onShow} />
      <section aria-label={heading}>
        <h3 className="news">{heading}</h3>
        {news.length > 0 ? (
          <Lines className="lines" events={news} onShow={onShow} />
        ) : (
          <p className="muted">Nothing yet.</p>
        )}
      </section>
    </div>
  );
  return (
    <div className="log-area">
      <div className="log panel">
        <div className="log-head">
          <h2>Log</h2>
          {children}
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
        {matchId && shown && (
          <ShownCards matchId={matchId} events={events} event={shown} onClose={() => setShown(undefined)} />
        )}
      </div>
    </div>
  );
}

interface LinesProps {
  events: MatchEvent[];
  className: string;
  onShow?: (event: MatchEvent) => void;
}

function Lines({ events, className, onShow }: LinesProps): ReactNode {
  return (
    <ol className={className}>
      {events.map((event) => (
        <li key={event.index} data-type={event.type}>
          {event.text}{' '}
          {onShow && showsCards(event) && (
            <button className="see" aria-haspopup="dialog" onClick={() => onShow(event)}>
              {event.cards.length === 1 ? 'See the card' : 'See the cards'}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
