/** What outlives a test file: each of Jest's worker processes has one (see environment.js). */
declare const worker: {
  /** The real one. A test file's own `process` is a copy. */
  readonly process: NodeJS.Process;
  /** Loads a module outside the test file's sandbox. */
  import(specifier: string): Promise<object>;
  database?: Promise<Required<Pick<import('../support/database.js').FreshDatabase, 'env' | 'opened'>>>;
  databaseInUse?: boolean;
};
