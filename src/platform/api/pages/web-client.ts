import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = fileURLToPath(new URL('../../../web', import.meta.url));

/** The paths that the client routes. Any other gets a 404: the client's page for a browser, and otherwise the API's. */
const PAGES = [
  '/',
  '/admin',
  '/admin/*',
  '/cards',
  '/challenges/:id',
  '/decks',
  '/decks/:id',
  '/hosts/:name',
  '/leaderboard',
  '/matches/:id',
  '/play',
  '/reset-password',
  '/rules',
  '/settings',
  '/settings/:section',
  '/sign-in',
  '/unsubscribe',
  '/verify-mail',
  '/watch',
];

/** What installs the site and shows its pushes. These keep their names, so they are not cached for good as assets are. */
const APP_FILES = {
  'manifest.webmanifest': 'application/manifest+json',
  'service-worker.js': 'text/javascript',
  'icon-192.png': 'image/png',
  'icon-512.png': 'image/png',
};

/** Only the images of cards may come from elsewhere. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' https:",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves what Vite built from web/, if it has been built. */
export async function serveWebClient(fastify: FastifyInstance, root = BUILT): Promise<void> {
  const index = join(root, 'index.html');
  if (!existsSync(index)) return;

  const page = await readFile(index);
  const headers = { 'content-security-policy': POLICY, 'cache-control': 'no-cache' };
  const send = (reply: FastifyReply): FastifyReply =>
    reply.type('text/html; charset=utf-8').headers(headers).send(page);
  const withSlash = PAGES.filter((path) => !/[/*]$/.test(path)).map((path) => `${path}/`);
  for (const path of [...PAGES, ...withSlash]) fastify.get(path, (_request, reply) => send(reply));
  for (const [name, type] of Object.entries(APP_FILES)) {
    fastify.get(`/${name}`, (_request, reply) =>
      reply
        .type(type)
        .headers(headers)
        .send(createReadStream(join(root, name))),
    );
  }
  fastify.addHook('onRequest', (request, reply, done) => {
    if (request.is404 && isForBrowser(request)) send(reply.status(404));
    else done();
  });

  await fastify.register(fastifyStatic, {
    root: join(root, 'assets'),
    prefix: '/assets/',
    index: false,
    decorateReply: false,
    cacheControl: false,
    setHeaders(reply: FastifyReply) {
      // An asset's name holds a hash of its content.
      reply.header('cache-control', 'public, max-age=31536000, immutable');
    },
  });
}

function isForBrowser({ method, url, headers }: FastifyRequest): boolean {
  return method === 'GET' && !url.startsWith('/api/') && Boolean(headers.accept?.includes('text/html'));
}
