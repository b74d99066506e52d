import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';

/** Every answer starts with these, and a route may replace any of them. */
const SAFE_DEFAULTS = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

export async function setCommonHeaders(fastify: FastifyInstance): Promise<void> {
  fastify.addHook('onRequest', (_request, reply, done) => {
    reply.headers(SAFE_DEFAULTS);
    done();
  });
  // Nothing is authorised by a cookie, so any origin may send any header: it gets only what its own token allows.
  await fastify.register(cors, {
    origin: '*',
    methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
    exposedHeaders: 'ETag, Retry-After, Content-Disposition, WWW-Authenticate',
    maxAge: 86_400,
  });
}
