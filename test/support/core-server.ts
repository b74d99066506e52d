import { jest } from '@jest/globals';
import { FirstRelease } from '../../src/catalogue/releases/first-release.js';
import { FirstStart, STANDARD_FORMAT } from '../../src/decks/bundled/first-start.js';
import { readCoreSet } from '../../src/decks/bundled/sets.js';
import { useServer } from './server.js';

/** `useServer`, with the catalogue of an installation from before the second set: no tag, keyword or set name. */
export function useCoreServer() {
  beforeAll(() => {
    jest.spyOn(FirstStart.prototype, 'onModuleInit').mockImplementation(function (this: any) {
      const contents = async () => ({ ...(await readCoreSet()), notes: 'The core set.', formats: [STANDARD_FORMAT] });
      return (this.firstRelease as FirstRelease).ensure(contents);
    });
  });
  return useServer();
}
