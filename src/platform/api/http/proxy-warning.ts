import type { FastifyInstance } from 'fastify';

/** For a server that trusts no proxy: says so once, when a request shows that it may stand behind one. */
export function warnOfUntrustedProxy(fastify: FastifyInstance): void {
  let warned = false;
  fastify.addHook('onRequest', ({ headers, log }, _reply, done) => {
    if (!warned && headers['x-forwarded-for']) {
      warned = true;
      log.warn(
        'A request came with X-Forwarded-For, but TRUST_PROXY is 0. If the server is behind a proxy, set it: ' +
          'until then all users share one address, and so its rate limits.',
      );
    }
    done();
  });
}
