import { printCondition, printCount, printOperation, printText, ruleSentences } from '../../engine/index.js';
import type { Operation, ProcessSentence, Selector, Sentence } from '../../engine/index.js';
import type { Behaviour } from './behaviour.shapes.js';

type DescribedProcess = Behaviour['processes'][number];
type DescribedOperation = DescribedProcess['operations'][number];

/** Compiled text as the API gives it, with every field present. */
export function behaviourOf(sentences: readonly Sentence[]): Behaviour {
  const keywords = sentences.flatMap((sentence) => (sentence.type === 'KEYWORD' ? [sentence.name] : []));
  const behaviour: Behaviour = { traits: [], processes: [], lasting: [], keywords };
  for (const sentence of ruleSentences(sentences)) {
    if (sentence.type === 'TRAIT') behaviour.traits.push(sentence.trait);
    else if (sentence.type === 'LASTING') behaviour.lasting.push(printText([sentence]));
    else behaviour.processes.push(describeProcess(sentence));
  }
  return behaviour;
}

function describeProcess(sentence: ProcessSentence): DescribedProcess {
  const { trigger, oncePerTurn = false, operations, modes = [] } = sentence;
  return {
    text: printText([sentence]),
    trigger,
    oncePerTurn,
    operations: operations.map(describeOperation),
    modes: modes.map((mode) => ({ operations: mode.map(describeOperation) })),
  };
}

function describeOperation(operation: Operation): DescribedOperation {
  const { type, condition, optional = false, forEach } = operation;
  return {
    type,
    text: printOperation(operation),
    amount: 'amount' in operation ? operation.amount : null,
    selector: 'selector' in operation ? describeSelector(operation.selector) : null,
    condition: condition ? printCondition(condition) : null,
    optional,
    forEach: forEach ? printCount(forEach) : null,
  };
}

function describeSelector(selector: Selector): DescribedOperation['selector'] {
  const absent = {
    many: null,
    top: null,
    other: false,
    created: false,
    combat: null,
    noInput: false,
    tag: null,
    notTag: null,
    minMemory: null,
  };
  return { ...absent, ...selector };
}
