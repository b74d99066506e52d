import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { until } from './until.js';

export interface Mail {
  recipients: string[];
  headers: Record<string, string>;
  text: string;
}

/** A real SMTP server on loopback. */
export class MailServer {
  private readonly received: Mail[] = [];
  /** The SMTP code with which to refuse an address. */
  readonly refusing = new Map<string, number>();
  readonly refused: string[] = [];

  private readonly server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _session, done) => {
      const responseCode = this.refusing.get(address);
      if (responseCode) this.refused.push(address);
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : null);
    },
    onData: async (stream, { envelope }, done) => {
      this.received.push({ recipients: envelope.rcptTo.map(({ address }) => address), ...parse(await text(stream)) });
      done();
    },
  });

  /** Returns the settings that lead a server here. */
  async open() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.server.server.address() as AddressInfo;
    return { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'System <system@system.test>' };
  }

  close() {
    return new Promise<void>((resolve) => this.server.close(resolve));
  }

  to(address: string) {
    return this.received.filter(({ recipients }) => recipients.includes(address));
  }

  /** Waits for the first mail to an address that has not been collected yet. */
  collect(address: string) {
    return until(() => {
      const [mail] = this.to(address);
      return mail && this.received.splice(this.received.indexOf(mail), 1)[0];
    });
  }
}

/** The token of the mail's link to a page. */
export function tokenIn(mail: Mail, page: string) {
  const token = new RegExp(`/${page}#(\\S+)`).exec(mail.text)?.[1];
  if (!token) throw new Error(`No link to ${page} in: ${mail.text}`);
  return token;
}

function parse(raw: string) {
  const [head = '', ...rest] = raw.split('\r\n\r\n');
  const lines = head.replace(/\r\n\s+/g, ' ').split('\r\n');
  const headers = Object.fromEntries(
    lines.map((line) => line.split(/: (.*)/)).map(([name, value]) => [name!.toLowerCase(), value!]),
  );
  const body = rest.join('\r\n\r\n');
  const quoted = headers['content-transfer-encoding'] === 'quoted-printable';
  const decoded = quoted
    ? decodeURIComponent(body.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%'))
    : body;
  return { headers, text: decoded.replaceAll('\r\n', '\n') };
}
