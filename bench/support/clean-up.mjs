const duties = [];
let finished = Promise.resolve();

/** Whatever a measure starts is stopped when it ends, fails or is interrupted, last first. */
export function atCleanUp(duty) {
  duties.push(duty);
}

export function cleanUp() {
  return (finished = finished.then(async () => {
    while (duties.length > 0) await duties.pop()();
  }));
}
