import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** A push service and one browser, on loopback. It checks the signature (RFC 8292) and decrypts (RFC 8291). */
export class PushService {
  readonly pushes: any[] = [];
  status = 201;
  private serverKey = '';
  private readonly key = createECDH('prime256v1');
  private readonly auth = randomBytes(16);

  private readonly server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { authorization = '', ttl, topic, 'content-encoding': version } = request.headers;
    if (!this.isSigned(authorization)) return response.writeHead(401).end();
    const message = ece.decrypt(body, { version, privateKey: this.key, authSecret: this.auth });
    this.pushes.push({ ...JSON.parse(message), ttl, topic });
    response.writeHead(this.status).end();
  });

  private get origin() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async subscribe(serverKey: string) {
    this.serverKey = serverKey;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const keys = { p256dh: this.key.generateKeys('base64url'), auth: this.auth.toString('base64url') };
    return { endpoint: `${this.origin}/push`, ...keys };
  }

  close() {
    this.server.close().closeAllConnections();
  }

  private isSigned(authorization: string) {
    const [, signed = '', signature = '', key] = /^vapid t=(.+)\.([^.]+), k=(.+)$/.exec(authorization) ?? [];
    if (key !== this.serverKey) return false;
    const point = Buffer.from(key, 'base64url');
    const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const { aud, exp, sub } = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
    const hoursLeft = (exp * 1000 - Date.now()) / 3_600_000;
    return (
      verify(
        'sha256',
        Buffer.from(signed),
        { key: publicKey, dsaEncoding: 'ieee-p1363' },
        Buffer.from(signature, 'base64url'),
      ) &&
      aud === this.origin &&
      hoursLeft > 0 &&
      hoursLeft <= 24 &&
      /^(https|mailto):/.test(sub)
    );
  }
}
