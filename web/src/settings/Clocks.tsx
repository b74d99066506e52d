import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { Check, Field, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { ReportingForm } from '../ui/ReportingForm';
import { Loaded } from '../ui/states';
import { browserTimeZone, ClockSettingsQuery, SetClockSettings } from './clock-settings';

export function Clocks(): ReactNode {
  const client = useClient();
  const [result] = useQuery({ query: ClockSettingsQuery, requestPolicy: 'network-only' });

  async function save(fields: FormData): Promise<void> {
    const input = { timeZone: textOf(fields, 'timeZone'), autoVacation: fields.has('autoVacation') };
    dataOf(await client.mutation(SetClockSettings, { input }));
  }

  return (
    <Panel title="Clocks">
      <Loaded result={{ ...result, data: result.data?.me?.clockSettings }}>
        {({ timeZone, autoVacation }) => (
          <ReportingForm submit="Save clock settings" onSubmit={save}>
            <Field label="Time zone" hint="It says when your weekend is. Running matches keep the one they began with.">
              <select name="timeZone" defaultValue={timeZone ?? browserTimeZone()}>
                {[...new Set([timeZone ?? browserTimeZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])].map(
                  (zone) => (
                    <option key={zone}>{zone}</option>
                  ),
                )}
              </select>
            </Field>
            <Check
              name="autoVacation"
              label="Start my vacation rather than lose on time"
              hint="It starts when a clock has an hour left, and lasts until you move in that match."
              defaultChecked={autoVacation}
            />
          </ReportingForm>
        )}
      </Loaded>
    </Panel>
  );
}
