const EXAMPLES = 3;

/** What a run exercised, and which promises it saw broken. */
export class Report {
  #counts = new Map();
  #failures = new Map();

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

  fail(kind, example) {
    if (!this.#failures.has(kind)) {
      console.log(`       !  ${kind}: ${example}`);
      this.#failures.set(kind, []);
    }
    this.#failures.get(kind).push(example);
  }

  /** Returns whether the run passed. */
  print() {
    console.log(`\n${this.title}`);
    for (const [what, times] of this.#counts) {
      console.log(`${String(times).padStart(8)}  ${what}`);
      if (times === 0) this.fail('Something was never exercised', what);
    }
    for (const [kind, examples] of this.#failures) {
      console.log(`  FAILED: ${kind} (${examples.length})`);
      for (const example of examples.slice(0, EXAMPLES)) console.log(`    ${example}`);
    }
    return this.#failures.size === 0;
  }
}
