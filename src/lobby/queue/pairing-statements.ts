/* Who may be paired with whom. In all but LOCK_POOL, $1 is the time. */

const INITIAL_WINDOW = 200;
const WIDENING_PER_MINUTE = 25;

const isWaiting = (entry: string): string => `${entry}.status = 'WAITING' AND ${entry}.expires_at > $1`;

/** Hosts who differ only in these terms are paired, and get them only if both asked. */
const poolOf = (entry: string): string => `${entry}.terms - 'public' - 'takeBacks'`;

const GAP = 'abs(own.rating - other.rating)';
const LONGER_WAIT = 'greatest(extract(epoch FROM $1 - least(own.joined_at, other.joined_at)) / 60, 0)';

const OTHER_SUITS_OWN = `
  ${isWaiting('other')} AND ${poolOf('other')} = ${poolOf('own')} AND other.account_id <> own.account_id
  AND ${GAP} <= ${INITIAL_WINDOW} + ${WIDENING_PER_MINUTE} * ${LONGER_WAIT}
  AND NOT EXISTS (SELECT FROM blocks WHERE blocker_id = own.account_id AND blocked_id = other.account_id)
  AND NOT EXISTS (SELECT FROM blocks WHERE blocker_id = other.account_id AND blocked_id = own.account_id)`;

/** Oldest first: the entries that suit another, or were last checked against a release other than $2, or are suspended. */
export const PAIRABLE = {
  name: 'pairable-entries',
  text: `
    SELECT own.id FROM queue_entries own JOIN accounts ON accounts.id = own.account_id
    WHERE ${isWaiting('own')} AND (own.release <> $2 OR accounts.suspended_at IS NOT NULL)
    UNION
    SELECT own.id FROM queue_entries own, queue_entries other WHERE ${isWaiting('own')} AND ${OTHER_SUITS_OWN}
    ORDER BY id`,
};

export const LOCK_POOL = {
  name: 'lock-queue-pool',
  text: `SELECT pg_advisory_xact_lock(hashtextextended((${poolOf('own')})::text, 0)) FROM queue_entries own WHERE id = $1`,
};

export const LOCK_ENTRY = {
  name: 'lock-queue-entry',
  text: `SELECT id FROM queue_entries own WHERE id = $2 AND ${isWaiting('own')} FOR NO KEY UPDATE`,
};

export const LOCK_NEAREST = {
  name: 'lock-nearest-queue-entry',
  text: `
    SELECT other.id FROM queue_entries own, queue_entries other WHERE own.id = $2 AND ${OTHER_SUITS_OWN}
    ORDER BY ${GAP}, other.id LIMIT 1 FOR NO KEY UPDATE OF other`,
};
