import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { counted } from '../ui/counted';
import { Dialog } from '../ui/Dialog';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { moment } from '../ui/time';
import { ALL_KINDS } from './notice-kinds';

export const Outcome = graphql(`
  fragment Outcome on Delivery {
    status
    failure
    responseStatus
    nextAttemptAt
  }
`);

const Deliveries = graphql(
  `
    query Deliveries($webhookId: ID!, $after: String) {
      webhookDeliveries(webhookId: $webhookId, first: 15, after: $after) {
        nodes {
          id
          kind
          createdAt
          attempts
          ...Outcome
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [Outcome],
);

const FAILURES: Record<Schema<'DeliveryFailure'>, string> = {
  REJECTED: 'The receiver refused it',
  REDIRECTED: 'The receiver redirected it: give the final address',
  TIMED_OUT: 'The receiver did not answer in time',
  UNREACHABLE: 'The receiver could not be reached',
  ADDRESS_REFUSED: 'This server may not call that address',
};

export function outcomeOf({ status, failure, responseStatus, nextAttemptAt }: ResultOf<typeof Outcome>): string {
  if (status === 'DELIVERED') return 'Delivered.';
  if (!failure) return status === 'PENDING' ? 'Waiting to be sent.' : 'Given up.';
  const answer = responseStatus ? ` (${responseStatus})` : '';
  return `${FAILURES[failure]}${answer}.${nextAttemptAt ? ` Next attempt: ${moment(nextAttemptAt)}.` : ''}`;
}

export function DeliveryLog({ webhookId, onClose }: { webhookId: string; onClose: () => void }): ReactNode {
  const paging = usePaging();
  const [result] = useQuery({ query: Deliveries, variables: { webhookId, after: paging.after } });
  return (
    <Dialog title="Deliveries" onClose={onClose}>
      <Loaded result={result}>
        {({ webhookDeliveries: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            <Empty>Nothing has been sent lately.</Empty>
          ) : (
            <>
              <ul className="list">
                {nodes.map((delivery) => (
                  <li key={delivery.id}>
                    <p>{outcomeOf(delivery)}</p>
                    <small>
                      {delivery.kind ? ALL_KINDS[delivery.kind] : 'Test call'} · {moment(delivery.createdAt)} ·{' '}
                      {counted(delivery.attempts, 'attempt')}
                    </small>
                  </li>
                ))}
              </ul>
              <Pager paging={paging} pageInfo={pageInfo} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
