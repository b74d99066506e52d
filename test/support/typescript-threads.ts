import { jest } from '@jest/globals';
import { existsSync } from 'node:fs';
import threads from 'node:worker_threads';

// Jest's compiler does not reach into a worker thread, so one whose script is not yet JavaScript gets its own.
const hooks = new URL('typescript-hooks.js', import.meta.url);
const preload = `import { register } from 'node:module'; register(${JSON.stringify(hooks.href)});`;
const execArgv = ['--import', `data:text/javascript,${encodeURIComponent(preload)}`];

class Worker extends threads.Worker {
  constructor(script: string | URL, options?: threads.WorkerOptions) {
    const compiled = typeof script === 'string' || existsSync(script);
    super(compiled ? script : new URL(script.href.replace(/js$/, 'ts')), compiled ? options : { ...options, execArgv });
  }
}

jest.unstable_mockModule('node:worker_threads', () => ({ ...threads, Worker, default: { ...threads, Worker } }));
