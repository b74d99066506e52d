import type { Queryable } from '../../platform/database/database.js';
import type { Delivery } from '../../platform/database/prisma.js';
import type { Receiver } from './webhook-sender.js';

/** A job's data. If the delivery's `attempts` has moved past this one, the job is a duplicate and does nothing. */
export type Call = Pick<Delivery, 'id' | 'webhookId' | 'attempts'>;

/** A call that may be made, since its webhook has no other in flight. */
export interface Claim extends Pick<Delivery, 'id' | 'attempts' | 'body'> {
  readonly webhook: Receiver;
}

/** Both rows are locked so that each is checked as it now is, and not as it was when the statement began. */
const CLAIM = {
  name: 'claim-free-webhooks',
  text: `
    WITH free AS (
      SELECT found.* FROM json_to_recordset($1) AS c (id uuid, attempts int), LATERAL (
        SELECT d.id, d.attempts, d.body, d.webhook_id FROM deliveries d JOIN webhooks w ON w.id = d.webhook_id
        WHERE d.id = c.id AND d.attempts = c.attempts AND d.status = 'PENDING' AND w.switched_off_at IS NULL
          AND coalesce(w.calling_id = d.id, true) AND coalesce(w.paused_until <= $2, true)
        FOR NO KEY UPDATE SKIP LOCKED
      ) found
    )
    UPDATE webhooks w SET calling_id = free.id FROM free WHERE w.id = ANY(ARRAY[free.webhook_id])
    RETURNING free.id, free.attempts, free.body,
      json_build_object('url', w.url, 'format', w.format, 'secret', w.secret) AS webhook`,
};

/**
 * Claims, in one statement, the webhooks that are plainly free, and answers in the order asked. Null leaves a call to be
 * decided under its webhook's lock.
 */
export async function claimFreeWebhooks(calls: readonly Call[], now: Date, db: Queryable): Promise<(Claim | null)[]> {
  const claims = await db.query<Claim>(CLAIM, [JSON.stringify(calls), now]);
  const keyOf = ({ id, attempts }: Call | Claim): string => `${id} ${attempts}`;
  const byKey = new Map(claims.map((claim) => [keyOf(claim), claim]));
  return calls.map((call) => byKey.get(keyOf(call)) ?? null);
}
