import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { until } from './until.js';

export interface Mail {
  recipients: string[];
  headers: Record<string, string>;
  text: string;
  /** Whether it came over TLS, and under which user's name. */
  secure: boolean;
  user?: string;
}

/** A real SMTP server on loopback. */
export class MailServer {
  private readonly received: Mail[] = [];
  /** The SMTP code, perhaps with words, with which to refuse an address. */
  readonly refusing = new Map<string, number | [number, string]>();
  /** Addresses whose mail is refused after DATA. */
  readonly refusingContent = new Set<string>();
  readonly refused: string[] = [];

  private readonly server: SMTPServer;

  /** With a certificate, it offers STARTTLS, and after that asks for a name and a password. */
  constructor(certificate?: { key: Buffer; cert: Buffer }) {
    this.server = new SMTPServer({
      ...(certificate ?? { disabledCommands: ['AUTH', 'STARTTLS'] }),
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username }, _session, done) => done(null, { user: username }),
      onRcptTo: ({ address }, _session, done) => {
        const [code, words] = [this.refusing.get(address) ?? []].flat() as [number?, string?];
        done(code ? this.refusal(address, code, words) : null);
      },
      onData: async (stream, { envelope, secure, user }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const mail = { recipients, secure, user, ...parse(await text(stream)) };
        if (this.refusingContent.has(recipients[0]!)) return done(this.refusal(recipients[0]!, 554));
        this.received.push(mail);
        done();
      },
    });
  }

  private refusal(address: string, responseCode: number, words = 'Refused') {
    this.refused.push(address);
    return Object.assign(new Error(words), { responseCode });
  }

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
