import perform, { type Workers } from '../../src/workshop/runs/tasks.js';

/** Does a run's tasks on this thread, each with a copy of its input, as a worker thread would get. */
export const hereAndNow: Workers = async function* (name, inputs) {
  for (const input of inputs) yield (await perform({ name, input: JSON.parse(JSON.stringify(input)) })) as never;
};
