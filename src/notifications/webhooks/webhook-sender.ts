import { Injectable } from '@nestjs/common';
import { Webhook as Signer } from 'standardwebhooks';
import { Settings } from '../../platform/settings.js';
import { after, SECOND } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';
import { OutsideCalls } from '../outside-calls.js';
import { addressFor, pauseAskedBy, userAgentFor } from './receiver-rules.js';
import type { DeliveryFailure, WebhookFormat } from './webhook.shapes.js';

export interface CallOutcome {
  readonly responseStatus: number | null;
  /** Null if the call was delivered. */
  readonly failure: DeliveryFailure | null;
  /** If the receiver asked not to be called for a while. */
  readonly pausedUntil?: Date;
}

export interface Receiver {
  readonly url: string;
  readonly format: WebhookFormat;
  readonly secret: string;
}

/** Signs and makes one call to a webhook. */
@Injectable()
export class WebhookSender {
  constructor(
    private readonly calls: OutsideCalls,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  /** Never throws: a failure is returned as the outcome. */
  async send({ url, format, secret }: Receiver, id: string, body: string): Promise<CallOutcome> {
    const now = this.time.now();
    const headers = {
      'content-type': 'application/json',
      'user-agent': userAgentFor(format, this.settings.publicUrl),
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / SECOND),
      'webhook-signature': new Signer(secret).sign(id, now, body),
    };
    const answer = await this.calls.post(addressFor(format, url), headers, body);
    if (typeof answer === 'string') return { responseStatus: null, failure: answer };

    const responseStatus = answer.statusCode ?? 0;
    const answeredAt = this.time.now();
    const pause = pauseAskedBy(responseStatus, answer.headers, answeredAt);
    return {
      responseStatus,
      failure: failureOf(responseStatus),
      ...(pause > 0 && { pausedUntil: after(answeredAt, pause) }),
    };
  }
}

function failureOf(status: number): DeliveryFailure | null {
  if (status >= 200 && status < 300) return null;
  return status >= 300 && status < 400 ? 'REDIRECTED' : 'REJECTED';
}
