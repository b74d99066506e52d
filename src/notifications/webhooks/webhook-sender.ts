import { Injectable } from '@nestjs/common';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';
import { ApiError } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { SECONDS_TO_ANSWER, type DeliveryFailure } from './webhook.shapes.js';

export interface CallOutcome {
  readonly responseStatus: number | null;
  /** Null if the call was delivered. */
  readonly failure: DeliveryFailure | null;
}

/** Decides which addresses may be called, and calls them. */
@Injectable()
export class WebhookSender {
  /** These check the IP address that they connect to, which guards against SSRF by DNS rebinding. */
  private readonly agents: { http: http.Agent; https: https.Agent };

  constructor(
    private readonly settings: Settings,
    private readonly time: Time,
  ) {
    const options = { allowPrivateIPAddress: settings.webhookAllowPrivate };
    this.agents = { http: new RequestFilteringHttpAgent(options), https: new RequestFilteringHttpsAgent(options) };
  }

  /** Rejects a URL that could plainly never be called. What a host name resolves to is checked at each call. */
  validateUrl(url: string): void {
    const { protocol, hostname } = new URL(url);
    if (this.settings.webhookAllowPrivate) return;
    if (protocol !== 'https:') throw new ApiError('BAD_USER_INPUT', 'url: Use an address that starts with https://.');
    if (isIP(hostname) || !/\.[^.]/.test(hostname) || /\.localhost\.?$/.test(hostname)) {
      throw new ApiError('BAD_USER_INPUT', 'url: Use a public host name, not an IP address or a local name.');
    }
  }

  /** Never throws: a failure is returned as the outcome. */
  async send({ url, secret }: { url: string; secret: string }, id: string, body: string): Promise<CallOutcome> {
    const secure = url.startsWith('https:');
    if (!secure && !this.settings.webhookAllowPrivate) return { responseStatus: null, failure: 'ADDRESS_REFUSED' };

    const now = this.time.now();
    const signal = AbortSignal.timeout(SECONDS_TO_ANSWER * SECOND);
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'system-ccg',
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / SECOND),
      'webhook-signature': new Signer(secret).sign(id, now, body),
    };
    try {
      const agent = secure ? this.agents.https : this.agents.http;
      const responseStatus = await post(secure ? https : http, url, { agent, headers, signal }, body);
      return { responseStatus, failure: failureOf(responseStatus) };
    } catch (error) {
      if (signal.aborted) return { responseStatus: null, failure: 'TIMED_OUT' };
      // The agent's refusal has no code or class to know it by.
      const refused = /^DNS lookup .* is not allowed/.test((error as Error).message);
      return { responseStatus: null, failure: refused ? 'ADDRESS_REFUSED' : 'UNREACHABLE' };
    }
  }
}

/** Resolves to the status, and hangs up without reading the answer's body. */
function post(
  client: typeof http | typeof https,
  url: string,
  options: http.RequestOptions,
  body: string,
): Promise<number> {
  return new Promise((resolve, reject) => {
    client
      .request(url, { ...options, method: 'POST' }, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
      .on('error', reject)
      // An answer that switches protocols closes the request with neither a response nor an error.
      .on('close', () => reject(new Error('The receiver hung up.')))
      .end(body);
  });
}

function failureOf(status: number): DeliveryFailure | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? 'REDIRECTED' : 'REJECTED';
}
