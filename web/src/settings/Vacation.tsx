import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { counted } from '../ui/counted';
import { Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { Loaded } from '../ui/states';
import { moment } from '../ui/time';

const MyVacation = graphql(`
  query MyVacation {
    me {
      vacation {
        daysLeft
        until
      }
    }
  }
`);
const StartVacation = graphql(`
  mutation StartVacation($days: Int) {
    startVacation(days: $days) {
      until
    }
  }
`);
const EndVacation = graphql(`
  mutation EndVacation {
    endVacation {
      until
    }
  }
`);

export function Vacation(): ReactNode {
  const client = useClient();
  const [result] = useQuery({ query: MyVacation });

  async function start(fields: FormData): Promise<void> {
    dataOf(await client.mutation(StartVacation, { days: Number(textOf(fields, 'days')) || null }));
  }

  return (
    <Panel title="Vacation">
      <Loaded result={{ ...result, data: result.data?.me?.vacation }}>
        {({ daysLeft, until }) => (
          <>
            <p>
              Vacation pauses your clocks in the matches that allow it, and ends when you play. A use costs at least a
              day. You have <b>{counted(Math.floor(daysLeft * 10) / 10, 'day')}</b> left this year.
            </p>
            {until ? (
              <Form submit="End my vacation" onSubmit={async () => dataOf(await client.mutation(EndVacation, {}))}>
                <p className="note good" role="status">
                  You are on vacation until {moment(until)}.
                </p>
              </Form>
            ) : (
              <Form submit="Start my vacation" onSubmit={start}>
                <Field label="Days" hint="Leave it empty to be away until you come back or it is used up.">
                  <input name="days" type="number" min={1} />
                </Field>
              </Form>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
