import type { Client } from 'urql';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';

export const ClockSettingsQuery = graphql(`
  query ClockSettings {
    me {
      clockSettings {
        timeZone
        autoVacation
      }
    }
  }
`);
export const SetClockSettings = graphql(`
  mutation SetClockSettings($input: ClockSettingsInput!) {
    setClockSettings(input: $input) {
      timeZone
    }
  }
`);

export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Before a match with weekends starts: a Host who has never chosen a time zone gets their browser's. */
export async function ensureTimeZone(client: Client): Promise<void> {
  const { me } = dataOf(await client.query(ClockSettingsQuery, {}, { requestPolicy: 'network-only' }));
  if (me?.clockSettings.timeZone) return;
  dataOf(await client.mutation(SetClockSettings, { input: { timeZone: browserTimeZone() } }));
}
