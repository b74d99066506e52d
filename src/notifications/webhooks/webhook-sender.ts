import { Injectable } from '@nestjs/common';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { RequestFilteringHttpAgent, RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';
import { invalidField } from '../../platform/errors.js';
import { Settings } from '../../platform/settings.js';
import { after, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { addressFor, pauseAskedBy, userAgentFor } from './receiver-rules.js';
import { SECONDS_TO_ANSWER, type DeliveryFailure, type WebhookFormat } from './webhook.shapes.js';

export interface CallOutcome {
  readonly responseStatus: number | null;
  /** Null if the call was delivered. */
  readonly failure: DeliveryFailure | null;
  /** If the receiver asked not to be called for a while. */
  readonly pausedUntil?: Date;
}

interface Receiver {
  readonly url: string;
  readonly format: WebhookFormat;
  readonly secret: string;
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
    if (protocol !== 'https:') throw invalidField('url', 'Use an address that starts with https://.');
    if (isIP(hostname) || !/\.[^.]/.test(hostname) || /\.localhost\.?$/.test(hostname)) {
      throw invalidField('url', 'Use a public host name, not an IP address or a local name.');
    }
  }

  /** Never throws: a failure is returned as the outcome. */
  async send({ url, format, secret }: Receiver, id: string, body: string): Promise<CallOutcome> {
    const secure = url.startsWith('https:');
    if (!secure && !this.settings.webhookAllowPrivate) return { responseStatus: null, failure: 'ADDRESS_REFUSED' };

    const now = this.time.now();
    const signal = AbortSignal.timeout(SECONDS_TO_ANSWER * SECOND);
    const headers = {
      'content-type': 'application/json',
      'user-agent': userAgentFor(format, this.settings.publicUrl),
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / SECOND),
      'webhook-signature': new Signer(secret).sign(id, now, body),
    };
    try {
      const agent = secure ? this.agents.https : this.agents.http;
      const answer = await post(secure ? https : http, addressFor(format, url), { agent, headers, signal }, body);
      const responseStatus = answer.statusCode ?? 0;
      const answeredAt = this.time.now();
      const pause = pauseAskedBy(responseStatus, answer.headers, answeredAt);
      return {
        responseStatus,
        failure: failureOf(responseStatus),
        ...(pause > 0 && { pausedUntil: after(answeredAt, pause) }),
      };
    } catch (error) {
      if (signal.aborted) return { responseStatus: null, failure: 'TIMED_OUT' };
      // The agent's refusal has no code or class to know it by.
      const refused = /^DNS lookup .* is not allowed/.test((error as Error).message);
      return { responseStatus: null, failure: refused ? 'ADDRESS_REFUSED' : 'UNREACHABLE' };
    }
  }
}

/** Resolves to the head of the answer, and hangs up without reading its body. */
function post(
  client: typeof http | typeof https,
  url: URL,
  options: http.RequestOptions,
  body: string,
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

function failureOf(status: number): DeliveryFailure | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? 'REDIRECTED' : 'REJECTED';
}
