import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { STOP_NAMES } from '../match/stops';
import { Choices, chosen } from '../ui/Choices';
import { Panel } from '../ui/Page';
import { ReportingForm } from '../ui/ReportingForm';
import { Loaded } from '../ui/states';

const MyStops = graphql(`
  query MyStops {
    me {
      defaultStops
    }
  }
`);
const SetStops = graphql(`
  mutation SetDefaultStops($stops: [Stop!]!) {
    setDefaultStops(stops: $stops)
  }
`);

export function DefaultStops(): ReactNode {
  const client = useClient();
  const [result] = useQuery({ query: MyStops });

  async function save(fields: FormData): Promise<void> {
    dataOf(
      await client.mutation(
        SetStops,
        { stops: chosen(fields, 'stops', STOP_NAMES) },
        { additionalTypenames: ['Account'] },
      ),
    );
  }

  return (
    <Panel title="Default stops">
      <p className="muted">
        New matches start with these. Each stop is a chance to activate an Input, and may cost a day's wait.
      </p>
      <Loaded result={{ ...result, data: result.data?.me }}>
        {({ defaultStops }) => (
          <ReportingForm submit="Save" onSubmit={save}>
            <Choices legend="Ask me" name="stops" labels={STOP_NAMES} initial={defaultStops} />
          </ReportingForm>
        )}
      </Loaded>
    </Panel>
  );
}
