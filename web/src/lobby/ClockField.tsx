import { useState, type ReactNode } from 'react';
import type { Schema } from '../api/graphql';
import { Options } from '../ui/Choices';
import { Check, Field, textOf } from '../ui/forms';

type Clock = Schema<'ClockInput'>;

const SECONDS_IN = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };
const { days: DAY, minutes: MINUTE } = SECONDS_IN;
const LONGEST = 28 * DAY;
const UNITS = Object.fromEntries(Object.keys(SECONDS_IN).map((unit) => [unit, unit]));

function clock(initialSeconds: number, incrementSeconds: number, maxSeconds: number): Clock {
  return { initialSeconds, incrementSeconds, maxSeconds };
}

const PRESETS: Record<string, Clock> = {
  '3 days, +1 a move': clock(3 * DAY, DAY, 7 * DAY),
  '1 day a move': clock(DAY, DAY, DAY),
  '7 days a move': clock(7 * DAY, 7 * DAY, 7 * DAY),
  'Live: 10 min, +20 s a move': clock(10 * MINUTE, 20, 20 * MINUTE),
};
const OTHER = 'Another clock…';

/** Read it with `clockTermsOf`. */
export function ClockField(): ReactNode {
  const [name, setName] = useState(Object.keys(PRESETS)[0] ?? OTHER);
  return (
    <>
      <Field label="Clock">
        <select name="clock" value={name} onChange={({ target }) => setName(target.value)}>
          {[...Object.keys(PRESETS), OTHER].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </Field>
      {name === OTHER && (
        <>
          <SpanField label="Start with" name="initial" days={2} />
          <SpanField label="Gain at each hand-over" name="increment" days={1} />
          <SpanField label="Never hold more than" name="cap" days={5} />
        </>
      )}
      {(PRESETS[name]?.maxSeconds ?? DAY) >= DAY && <Check name="weekendPause" label="Pause at weekends" />}
    </>
  );
}

export function clockTermsOf(fields: FormData): { clock: Clock; weekendPause: boolean } {
  const chosen = PRESETS[textOf(fields, 'clock')] ?? writtenClock(fields);
  const weekendPause = fields.has('weekendPause');
  if (weekendPause && chosen.maxSeconds < DAY) throw new Error('Only a clock that can hold a day pauses at weekends.');
  return { clock: chosen, weekendPause };
}

function writtenClock(fields: FormData): Clock {
  const spans = [secondsOf(fields, 'initial'), secondsOf(fields, 'increment'), secondsOf(fields, 'cap')] as const;
  const [initial, , cap] = spans;
  if (Math.max(...spans) > LONGEST) throw new Error('No part of a clock can be over 28 days.');
  if (initial < 2) throw new Error('A clock must start with at least 2 seconds.');
  if (initial > cap) throw new Error('A clock cannot start with more than it may hold.');
  return clock(...spans);
}

/** A length of time, as a number and a unit. Read it with `secondsOf`. */
export function SpanField({ label, name, days }: { label: string; name: string; days: number }): ReactNode {
  return (
    <div className="span-field">
      <Field label={label}>
        <input name={name} type="number" required min={0} step="any" defaultValue={days} />
      </Field>
      <select name={`${name}Unit`} aria-label={`Unit of “${label}”`}>
        <Options labels={UNITS} />
      </select>
    </div>
  );
}

export function secondsOf(fields: FormData, name: string): number {
  const unit = textOf(fields, `${name}Unit`) as keyof typeof SECONDS_IN;
  return Math.round(Number(textOf(fields, name)) * SECONDS_IN[unit]);
}
