import { Injectable } from '@nestjs/common';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { invalidField } from '../platform/errors.js';
import { Settings } from '../platform/settings.js';
import { SECOND } from '../platform/time/durations.js';
import { SECONDS_TO_ANSWER } from './webhooks/webhook.shapes.js';

export type CallFailure = 'ADDRESS_REFUSED' | 'UNREACHABLE' | 'TIMED_OUT';

/** Decides which of the addresses that users give may be called, and calls them. */
@Injectable()
export class OutsideCalls {
  /** These check the IP address that they connect to, which guards against SSRF by DNS rebinding. */
  private readonly agents: { http: http.Agent; https: https.Agent };

  constructor(private readonly settings: Settings) {
    const options = { allowPrivateIPAddress: settings.webhookAllowPrivate };
    this.agents = { http: new RequestFilteringHttpAgent(options), https: new RequestFilteringHttpsAgent(options) };
  }

  /** Rejects a URL that could plainly never be called. What a host name resolves to is checked at each call. */
  validateUrl(url: string, field = 'url'): void {
    const { protocol, hostname } = new URL(url);
    if (this.settings.webhookAllowPrivate) return;
    if (protocol !== 'https:') throw invalidField(field, 'Use an address that starts with https://.');
    if (isIP(hostname) || !/\.[^.]/.test(hostname) || /\.localhost\.?$/.test(hostname)) {
      throw invalidField(field, 'Use a public host name, not an IP address or a local name.');
    }
  }

  /** Resolves to the head of the answer, or to why there is none. It never throws. */
  async post(
    url: URL,
    headers: http.OutgoingHttpHeaders,
    body: string | Buffer,
  ): Promise<http.IncomingMessage | CallFailure> {
    const secure = url.protocol === 'https:';
    if (!secure && !this.settings.webhookAllowPrivate) return 'ADDRESS_REFUSED';
    const signal = AbortSignal.timeout(SECONDS_TO_ANSWER * SECOND);
    try {
      const agent = secure ? this.agents.https : this.agents.http;
      return await post(secure ? https : http, url, { agent, headers, signal }, body);
    } catch (error) {
      if (signal.aborted) return 'TIMED_OUT';
      // The agent's refusal has no code or class to know it by.
      return /^DNS lookup .* is not allowed/.test((error as Error).message) ? 'ADDRESS_REFUSED' : 'UNREACHABLE';
    }
  }
}

/** Hangs up without reading the body of the answer. */
function post(
  client: typeof http | typeof https,
  url: URL,
  options: http.RequestOptions,
  body: string | Buffer,
): Promise<http.IncomingMessage> {
  return new Promise((resolve, reject) => {
    client
      .request(url, { ...options, method: 'POST' }, (response) => {
        resolve(response);
        response.destroy();
      })
      .on('error', reject)
      // An answer that switches protocols closes the request with neither a response nor an error.
      .on('close', () => reject(new Error('The receiver hung up.')))
      .end(body);
  });
}
