import type { Head } from '../cards/card.js';
import { isPick } from '../cards/selector.js';
import type { Context } from '../syntax/context.js';
import { kindOfOperation, type Operation } from './operations/index.js';
import { TRIGGER_TABLE } from './triggers/index.js';

/* What "this", "it" and "you did" can refer to at each point of a Process. */

export type References = Pick<Context, 'leftBy' | 'earlier' | 'it' | 'itIsOther' | 'itsSide'>;

export function referencesAfterHead({ trigger, watched }: Head): References {
  const kind = trigger && TRIGGER_TABLE.kindOf(trigger);
  const start = { leftBy: kind?.afterLeaving ? kind.phrase : null, earlier: [] };
  if (watched) return { ...start, it: 'OTHER', itIsOther: true, itsSide: watched.side };
  if (kind?.itIsOther) return { ...start, it: 'EITHER', itIsOther: true, itsSide: 'ENEMY' };
  const speaksOfInput = kind === null || trigger === 'COST' || kind.on.includes('ACTIVATED');
  return { ...start, it: speaksOfInput ? 'UNPICKED' : 'THIS', itIsOther: false, itsSide: 'FRIENDLY' };
}

export function referencesAfter(before: References, operations: readonly Operation[]): References {
  const { leftBy, earlier } = before;
  let { it, itIsOther, itsSide } = before;
  for (const operation of operations) {
    const { creates, movesUnpicked } = kindOfOperation(operation);
    const selector = 'selector' in operation ? operation.selector : null;
    if (creates) [it, itIsOther, itsSide] = ['OTHER', true, 'FRIENDLY'];
    else if (selector && isPick(selector)) [it, itIsOther, itsSide] = ['OTHER', true, selector.side];
    else if (selector?.pick === 'THIS') it = itAfterThis(itIsOther);
    else if (selector?.pick === 'IT' && it === 'EITHER') it = 'OTHER';
    else if (movesUnpicked) it = 'UNPICKED';
  }
  return { leftBy, earlier: [...earlier, ...operations], it, itIsOther, itsSide };
}

/** What a designer means by "it" straight after "this". */
export function itAfterThis(itIsOther: boolean): Context['it'] {
  return itIsOther ? 'EITHER' : 'THIS';
}
