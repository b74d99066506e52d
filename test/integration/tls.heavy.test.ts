import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { PASSWORD, startServer, type Server } from '../browser/support/server.js';
import { Receiver, status } from '../notifications/receiver.js';
import { Client } from '../support/client.js';
import { MailServer, tokenIn } from '../support/mail-server.js';

/* The server runs in a process of its own, since Node reads which certificates to trust only as it starts. */

const cwd = mkdtempSync(join(tmpdir(), 'system-ccg-tls-'));

function makeCertificate(name: string) {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=localhost';
  const files = `-addext subjectAltName=DNS:localhost -keyout ${name}.key -out ${name}.pem`;
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd, stdio: 'ignore' });
  return { key: readFileSync(join(cwd, `${name}.key`)), cert: readFileSync(join(cwd, `${name}.pem`)) };
}

const trusted = makeCertificate('trusted');
const smtp = new MailServer(trusted);
let server: Server;

beforeAll(async () => {
  const { SMTP_URL, MAIL_FROM } = await smtp.open();
  server = await startServer({
    SMTP_URL: `${SMTP_URL.replace('127.0.0.1', 'club:secret@localhost')}?requireTLS=true`,
    MAIL_FROM,
    WEBHOOK_ALLOW_PRIVATE: 'true',
    NODE_EXTRA_CA_CERTS: join(cwd, 'trusted.pem'),
  });
});
afterAll(async () => {
  await server.stop();
  await smtp.close();
  rmSync(cwd, { recursive: true });
});

async function testCallTo(receiver: Receiver) {
  const admin = new Client(server, server.admin.token);
  const { body: webhook } = await admin.post('/webhooks', { url: (await receiver.open()).url }).expect(201);
  const { body: delivery } = await admin.post(`/webhooks/${webhook.id}/test`).expect(200);
  receiver.close();
  return { secret: webhook.secret, delivery };
}

it('mails a link that works, after STARTTLS and signing in', async () => {
  const [anonymous, email] = [new Client(server), 'ada@system.test'];
  await anonymous.post('/accounts', { username: 'ada', password: PASSWORD, email }).expect(201);
  const mail = await smtp.collect(email);
  expect(mail).toMatchObject({ secure: true, user: 'club' });
  await anonymous.post('/mail/verify', { token: tokenIn(mail, 'verify-mail') }).expect(204);
});

it('delivers a signed call over HTTPS', async () => {
  const receiver = new Receiver(status(204), trusted);
  const { secret, delivery } = await testCallTo(receiver);
  expect(delivery.status).toBe('DELIVERED');
  const [{ body, headers }] = receiver.calls;
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });
});

it('sends nothing to a receiver whose certificate it does not trust', async () => {
  const receiver = new Receiver(status(204), makeCertificate('unknown'));
  expect((await testCallTo(receiver)).delivery.failure).toBe('UNREACHABLE');
  expect([receiver.connections, receiver.calls]).toEqual([1, []]);
});
