import { findSourceMap } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

/** Outlives the test files that one worker process runs. They see it as the global `worker`. */
const worker = { process, import: (specifier) => import(specifier) };

process.setSourceMapsEnabled(true);

/**
 * Jest gives each test file a sandbox, and would load the whole server into every one. Here only test/ is loaded
 * there: src/ and the packages are loaded by Node, once for each worker (see share-modules.ts).
 */
export default class SharedModulesEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    // With the same classes on both sides, `instanceof` holds for what a test passes to the server and gets back.
    Object.assign(this.global, { worker, Date, Error, Map, Set });

    // Jest maps the lines of a stack trace only for the files that it compiled.
    const formatStack = Error.prepareStackTrace;
    Error.prepareStackTrace = (error, frames) => formatStack(error, frames).replace(COMPILED_POSITION, sourcePosition);
  }
}

const COMPILED_POSITION = /(file:\S+\.ts):(\d+):(\d+)/g;

function sourcePosition(position, url, line, column) {
  const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
  return origin?.lineNumber ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : position;
}
