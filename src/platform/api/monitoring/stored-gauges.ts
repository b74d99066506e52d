/** A gauge of the whole installation. Its SQL gives a `value` and a column for each label. */
export interface StoredGauge {
  readonly name: string;
  readonly help: string;
  readonly labelNames: string[];
  readonly sql: string;
}

const DUE_JOBS = `
  pgboss.queue q LEFT JOIN pgboss.job j ON j.name = q.name AND j.state < 'active' AND j.start_after <= now()
  GROUP BY q.name`;

export const STORED_GAUGES: StoredGauge[] = [
  {
    name: 'matches_running',
    help: 'Matches that have not finished.',
    labelNames: [],
    // Naming `public` lets it use an index.
    sql: `SELECT count(*) AS value FROM matches WHERE public IN (true, false) AND status = 'ACTIVE'`,
  },
  {
    name: 'jobs_waiting',
    help: 'Background jobs that are due and have not started.',
    labelNames: ['queue'],
    sql: `SELECT q.name AS queue, count(j.id) AS value FROM ${DUE_JOBS}`,
  },
  {
    name: 'jobs_longest_wait_seconds',
    help: 'How long the oldest of the waiting jobs has been due.',
    labelNames: ['queue'],
    sql: `SELECT q.name AS queue, coalesce(extract(epoch FROM now() - min(j.start_after)), 0) AS value FROM ${DUE_JOBS}`,
  },
  {
    name: 'notices_failed',
    help: 'Notices of the last 12 hours whose sending failed, and that are being retried or were given up.',
    labelNames: ['channel', 'state'],
    sql: `
      WITH failures AS (
        SELECT 'webhook' AS channel, status = 'FAILED' AS given_up FROM deliveries
        WHERE created_at > now() - interval '12 hours' AND failure IS NOT NULL AND kind IS NOT NULL
        UNION ALL
        SELECT substring(name FROM 'mail|push'), state = 'failed' FROM pgboss.job
        WHERE created_on > now() - interval '12 hours' AND state IN ('retry', 'failed')
      )
      SELECT channel, state, count(failures.*) AS value
      FROM unnest(ARRAY['webhook', 'mail', 'push']) AS channel
      CROSS JOIN (VALUES ('retrying', false), ('given_up', true)) AS states (state, given_up)
      LEFT JOIN failures USING (channel, given_up)
      GROUP BY channel, state`,
  },
];
