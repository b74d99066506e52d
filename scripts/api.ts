// Writes the GraphQL schema and the OpenAPI document of the server to api/. With --check, fails if they differ.
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { printSchema } from 'graphql';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from '../src/platform/settings.js';
import { createServer } from '../src/server.js';
import { openApiDocument } from './support/api-document.js';

const dataDir = await mkdtemp(join(tmpdir(), 'system-ccg-api-'));
const app = await createServer(readSettings({ DATA_DIR: dataDir, ADMIN_PASSWORD: 'never used', LOG_LEVEL: 'error' }));
const documents = {
  'api/schema.graphql': printSchema(app.get(GraphQLSchemaHost).schema),
  'api/openapi.json': JSON.stringify(openApiDocument(app), null, 2),
};
await app.close();
await rm(dataDir, { recursive: true });

for (const [path, text] of Object.entries(documents)) {
  const file = new URL(`../${path}`, import.meta.url);
  if (!process.argv.includes('--check')) {
    await writeFile(file, `${text}\n`);
  } else if ((await readFile(file, 'utf8')) !== `${text}\n`) {
    console.error(`${path} is not what the server serves. Run: npm run api`);
    process.exitCode = 1;
  }
}
