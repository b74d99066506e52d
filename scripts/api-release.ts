// Fails if the documents in api/ would break a client of those in api/released/.
// With --record, and nothing broken, makes them the released ones. `npm run api` keeps api/ current.
import { buildSchema, findBreakingChanges } from 'graphql';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { breakingChanges, type OpenApiDocument } from './support/openapi-changes.js';

const CURRENT = new URL('../api/', import.meta.url);
const RELEASED = new URL('released/', CURRENT);

const COMPARISONS: Record<string, (released: string, current: string) => string[]> = {
  'schema.graphql': (released, current) =>
    findBreakingChanges(buildSchema(released), buildSchema(current)).map(({ description }) => description),
  'openapi.json': (released, current) =>
    breakingChanges(JSON.parse(released) as OpenApiDocument, JSON.parse(current) as OpenApiDocument),
};

const recording = process.argv.includes('--record');
const problems = Object.entries(COMPARISONS).flatMap(([file, compare]) => {
  const [released, current] = [new URL(file, RELEASED), new URL(file, CURRENT)];
  if (!existsSync(released)) return recording ? [] : [`api/released/${file} is missing. Run: npm run api:release`];
  return compare(readFileSync(released, 'utf8'), readFileSync(current, 'utf8')).map(
    (change) => `api/${file}: ${change}`,
  );
});

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else if (recording) {
  mkdirSync(RELEASED, { recursive: true });
  for (const file of Object.keys(COMPARISONS)) copyFileSync(new URL(file, CURRENT), new URL(file, RELEASED));
  console.log('Copied the documents to api/released/.');
} else {
  console.log('Nothing that was released is broken.');
}
