const EXAMPLES = 3;

/** What a trial exercised, and which promises it saw broken. */
export class Report {
  #counts = new Map();
  #breaches = new Map();

  constructor(title) {
    this.title = title;
  }

  /** Whatever has been named here, even with 0, must have happened by the end. */
  count(what, times = 1) {
    this.#counts.set(what, this.counted(what) + times);
  }

  counted(what) {
    return this.#counts.get(what) ?? 0;
  }

  breach(kind, example) {
    if (!this.#breaches.has(kind)) {
      console.log(`       !  ${kind}`);
      this.#breaches.set(kind, []);
    }
    this.#breaches.get(kind).push(example);
  }

  /** Returns whether the trial passed. */
  print() {
    console.log(`\n${this.title}`);
    for (const [what, times] of this.#counts) {
      console.log(`${String(times).padStart(8)}  ${what}`);
      if (times === 0) this.breach('Something was never exercised', what);
    }
    for (const [kind, examples] of this.#breaches) {
      console.log(`  FAILED: ${kind} (${examples.length})`);
      for (const example of examples.slice(0, EXAMPLES)) console.log(`    ${example}`);
    }
    return this.#breaches.size === 0;
  }
}
