import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { GRAPHQL_PATH } from '../http/problems.js';
import { API_ROOT } from '../rest/decorators.js';

const IDE_PATH = '/graphql-ide';
const REFERENCE_PATH = `${API_ROOT}/docs`;
const OPENAPI_PATH = `${API_ROOT}/openapi.json`;
/** Written by `npm run api`, since working it out from the routes would hold the server up. */
const OPENAPI_FILE = new URL('../../../../api/openapi.json', import.meta.url);

/** Tokens are pasted into these pages, so neither may load from, or send to, any other site. */
const THIS_SERVER_ONLY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  "frame-ancestors 'none'",
].join('; ');

/** The IDE runs a user's scripts in a frame of its own. */
const SANDBOX_FRAME = /[\\/]iframe-sandbox[\\/]/;
const SANDBOX_HEADERS = { 'content-security-policy': 'sandbox allow-scripts', 'x-frame-options': 'SAMEORIGIN' };

type Text = () => string | Promise<string>;

/** The GraphQL IDE and the REST reference, from the files of their packages. Neither is loaded until it is asked for. */
export async function serveReferences(fastify: FastifyInstance, publicUrl: string): Promise<void> {
  await serveIde(fastify, publicUrl);
  await serveRestReference(fastify);
}

async function serveIde(fastify: FastifyInstance, publicUrl: string): Promise<void> {
  const page: Text = async () =>
    (await import('altair-static')).renderAltair({
      baseURL: `${IDE_PATH}/`,
      serveInitialOptionsInSeperateRequest: 'start.js',
    });
  const start: Text = async () =>
    (await import('altair-static')).renderInitSnippet({
      endpointURL: GRAPHQL_PATH,
      subscriptionsEndpoint: `${publicUrl.replace(/^http/, 'ws')}${GRAPHQL_PATH}`,
      initialSubscriptionRequestHandlerId: 'graphql-ws',
      initialQuery: '{\n  starterDecks {\n    id\n    name\n  }\n}\n',
      initialSettings: { 'alert.disableUpdateNotification': true, 'banners.disable': true },
      disableAccount: true,
    });
  servePage(fastify, IDE_PATH, page, start);

  await fastify.register(fastifyStatic, {
    root: join(folderOf('altair-static'), 'build', 'dist'),
    prefix: `${IDE_PATH}/`,
    index: false,
    decorateReply: false,
    setHeaders(reply: FastifyReply, path) {
      if (SANDBOX_FRAME.test(path)) reply.headers(SANDBOX_HEADERS);
    },
  });
}

async function serveRestReference(fastify: FastifyInstance): Promise<void> {
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>System: REST reference</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${REFERENCE_PATH}/swagger-ui.css">
<div id="reference"></div>
<script src="${REFERENCE_PATH}/swagger-ui-bundle.js"></script>
<script src="${REFERENCE_PATH}/start.js"></script>
</html>`;
  fastify.get(OPENAPI_PATH, async (_request, reply) =>
    reply.type('application/json; charset=utf-8').send(await readFile(OPENAPI_FILE)),
  );
  const options = { url: OPENAPI_PATH, dom_id: '#reference', deepLinking: true, validatorUrl: null };
  servePage(
    fastify,
    REFERENCE_PATH,
    () => page,
    () => `SwaggerUIBundle(${JSON.stringify(options)});`,
  );

  await fastify.register(fastifyStatic, {
    root: folderOf('swagger-ui-dist'),
    prefix: `${REFERENCE_PATH}/`,
    decorateReply: false,
    allowedPath: (path) => path === '/swagger-ui.css' || path === '/swagger-ui-bundle.js',
  });
}

function servePage(fastify: FastifyInstance, path: string, html: Text, startScript: Text): void {
  for (const spelling of [path, `${path}/`]) {
    fastify.get(spelling, async (_request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .header('content-security-policy', THIS_SERVER_ONLY)
        .send(await html()),
    );
  }
  fastify.get(`${path}/start.js`, async (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').send(await startScript()),
  );
}

function folderOf(packageName: string): string {
  return dirname(createRequire(import.meta.url).resolve(`${packageName}/package.json`));
}
