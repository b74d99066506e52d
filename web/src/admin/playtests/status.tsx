import type { ReactNode } from 'react';
import type { Schema } from '../../api/graphql';

export const STATUS_BADGES: Record<Schema<'PlaytestStatus'>, ReactNode> = {
  QUEUED: <span className="badge">Queued</span>,
  RUNNING: <span className="badge warn">Running</span>,
  FINISHED: <span className="badge good">Finished</span>,
  CANCELLED: <span className="badge">Cancelled</span>,
  FAILED: <span className="badge bad">Failed</span>,
};
