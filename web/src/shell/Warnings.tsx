import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';
import { ActionButton } from '../ui/forms';
import { moment } from '../ui/time';

const OwnWarnings = graphql(`
  query OwnWarnings {
    warnings {
      id
      text
      mutedUntil
    }
  }
`);
const Acknowledge = graphql(`
  mutation AcknowledgeWarning($id: ID!) {
    acknowledgeWarning(id: $id)
  }
`);

/** On every page, until the Host says that they have read them. */
export function Warnings(): ReactNode {
  const client = useClient();
  const [{ data }, refresh] = useQuery({ query: OwnWarnings });
  useRefresh(refresh, 60);
  async function acknowledge(id: string): Promise<void> {
    dataOf(await client.mutation(Acknowledge, { id }, { additionalTypenames: ['Warning'] }));
  }
  return data?.warnings.map(({ id, text, mutedUntil }) => (
    <div key={id} className="note bad row spread" role="alert">
      <p className="written">
        A moderator {mutedUntil ? `has muted you until ${moment(mutedUntil)}` : 'warns you'}: “{text}”
      </p>
      <ActionButton className="small" action={() => acknowledge(id)}>
        I have read it
      </ActionButton>
    </div>
  ));
}
