const tasks: (() => Promise<void>)[] = [];
let finished = Promise.resolve();

/** Whatever a measure starts is stopped when it ends, fails or is interrupted, last first. */
export function onCleanUp(task: () => Promise<void>): void {
  tasks.push(task);
}

export function cleanUp(): Promise<void> {
  return (finished = finished.then(async () => {
    while (tasks.length > 0) await tasks.pop()?.();
  }));
}
