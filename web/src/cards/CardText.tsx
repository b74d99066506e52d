import type { ReactNode } from 'react';

/** Printed text, with the reminders, which stand in brackets, in italics. */
export function CardText({ text }: { text: string }): ReactNode {
  return text.split(/(\([^)]*\))/).map((part, place) => (place % 2 === 1 ? <i key={place}>{part}</i> : part));
}
