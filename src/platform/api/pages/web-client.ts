import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Id } from '../shapes.js';
import { escapeHtml } from './escape-html.js';

const BUILT = fileURLToPath(new URL('../../../web', import.meta.url));

/** The paths that the client routes. Any other gets a 404: the client's page for a browser, and otherwise the API's. */
const PAGES = [
  '/',
  '/admin',
  '/admin/*',
  '/cards',
  '/challenges/:id',
  '/clubs',
  '/clubs/:id',
  '/decks',
  '/decks/:id',
  '/hosts/:name',
  '/join',
  '/leaderboard',
  '/matches/:id',
  '/play',
  '/reset-password',
  '/rules',
  '/settings',
  '/settings/:section',
  '/shared-decks',
  '/shared-decks/:id',
  '/sign-in',
  '/tournaments',
  '/tournaments/:id',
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

/** What a chat program shows for a link. */
export interface LinkPreview {
  readonly title: string;
  readonly summary: string;
}

/** By the path of a page that has an `:id`. */
type Previews = Readonly<Record<string, (id: string) => Promise<LinkPreview | null>>>;

/** Serves what Vite built from web/, if it has been built. */
export async function serveWebClient(fastify: FastifyInstance, previews: Previews = {}, root = BUILT): Promise<void> {
  const index = join(root, 'index.html');
  if (!existsSync(index)) return;

  const page = await readFile(index, 'utf8');
  const headers = { 'content-security-policy': POLICY, 'cache-control': 'no-cache' };
  const send = (reply: FastifyReply, html = page): FastifyReply =>
    reply.type('text/html; charset=utf-8').headers(headers).send(html);
  for (const path of PAGES) {
    for (const spelling of /[/*]$/.test(path) ? [path] : [path, `${path}/`]) {
      fastify.get<{ Params: { id?: string } }>(spelling, async ({ params }, reply) => {
        const id = Id.safeParse(params.id).data;
        // The page itself tells of an outage.
        const preview = id && (await previews[path]?.(id).catch(() => null));
        return send(reply, preview ? page.replace('</head>', () => `${tagsFor(preview)}</head>`) : page);
      });
    }
  }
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

/** Open Graph. */
function tagsFor({ title, summary }: LinkPreview): string {
  return Object.entries({ site_name: 'System', type: 'website', title, description: summary })
    .map(([property, content]) => `<meta property="og:${property}" content="${escapeHtml(content)}" />`)
    .join('');
}

function isForBrowser({ method, url, headers }: FastifyRequest): boolean {
  return method === 'GET' && !url.startsWith('/api/') && Boolean(headers.accept?.includes('text/html'));
}
