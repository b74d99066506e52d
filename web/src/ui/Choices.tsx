import type { ReactNode } from 'react';
import { FieldMistake, useMistake } from './Field';
import { Check } from './forms';

interface Props<Value extends string> {
  legend: string;
  name: string;
  labels: Record<Value, string>;
  initial: readonly string[];
}

/** A checkbox for each value of an enum. Read them with `chosen`. */
export function Choices<Value extends string>({ legend, name, labels, initial }: Props<Value>): ReactNode {
  const mistake = useMistake(name);
  return (
    <fieldset key={initial.join()}>
      <legend>{legend}</legend>
      {valuesOf(labels).map((value) => (
        <Check key={value} name={name} value={value} label={labels[value]} defaultChecked={initial.includes(value)} />
      ))}
      <FieldMistake>{mistake}</FieldMistake>
    </fieldset>
  );
}

export function chosen<Value extends string>(fields: FormData, name: string, labels: Record<Value, string>): Value[] {
  return valuesOf(labels).filter((value) => fields.getAll(name).includes(value));
}

/** An option of a select for each value of an enum. */
export function Options({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function valuesOf<Value extends string>(labels: Record<Value, string>): Value[] {
  return Object.keys(labels) as Value[];
}
