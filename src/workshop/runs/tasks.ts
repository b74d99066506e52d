import { playTrials } from '../deck-search/trials.js';
import { playMatches } from '../playtests/play-matches.js';
import { chanceAt, costOf, suspectsAt } from '../reviews/judging.js';

/** What a worker thread can be given. Each takes and returns plain data, never null, and should take under a second or two. */
const TASKS = { playMatches, playTrials, chanceAt, suspectsAt, costOf };

type TaskName = keyof typeof TASKS;
type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
type OutputOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Task {
  readonly name: TaskName;
  readonly input: unknown;
}

/** Does one task for each input, several at a time, and yields the results in the order of the inputs. */
export type Workers = <Name extends TaskName>(
  name: Name,
  inputs: Iterable<InputOf<Name>>,
) => AsyncIterable<OutputOf<Name>>;

export default function perform({ name, input }: Task): unknown {
  return TASKS[name](input as never);
}
