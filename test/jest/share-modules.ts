import { jest } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// Nothing is faked here: a "mock" is how Jest is told to use the real module that the worker has loaded already.
function share(name: string, specifier = name) {
  jest.unstable_mockModule(name, () => worker.import(specifier), { virtual: name === specifier });
}

// A test file that asks for Jest's own environment shares nothing.
if ('worker' in globalThis) {
  const src = new URL('../../src/', import.meta.url);
  for (const file of readdirSync(src, { recursive: true, encoding: 'utf8' })) {
    const url = new URL(file, src);
    if (file.endsWith('.ts')) share(fileURLToPath(url), url.href);
  }

  const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  for (const name of [...Object.keys(dependencies), 'fast-check']) share(name);
}
