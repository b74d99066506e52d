import { resolve } from 'node:path';
import { readSettings } from '../../src/platform/settings.js';

it('needs no setting, and takes an empty one as unset', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toEqual({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    trustProxy: 0,
    databasePoolSize: 10,
    dataDir: resolve('data'),
    backupEveryHours: 24,
    backupKeep: 7,
    matchCacheSize: 1000,
    webhookAllowPrivate: false,
    rateLimits: true,
    signUp: 'OPEN',
    logLevel: 'info',
  });
});

it('reads values however they are spaced or capitalised', () => {
  const env = {
    PORT: ' 80 ',
    RATE_LIMITS: 'OFF',
    WEBHOOK_ALLOW_PRIVATE: 'True ',
    LOG_LEVEL: 'Warn',
    MATCH_CACHE_SIZE: '0',
  };
  expect(readSettings(env)).toMatchObject({
    port: 80,
    rateLimits: false,
    webhookAllowPrivate: true,
    logLevel: 'warn',
    matchCacheSize: 0,
  });
});

it.each([
  [{ PUBLIC_URL: 'https://example.org/system/' }, 'https://example.org/system'],
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
])('makes links from %j begin with %s', (env, publicUrl) => {
  expect(readSettings(env).publicUrl).toBe(publicUrl);
});

it.each(['postgres://ada:p%40ss@db:5433/system?sslmode=require', 'postgresql:///system?host=/run/postgresql'])(
  'accepts the database URL %s',
  (url) => {
    expect(readSettings({ DATABASE_URL: url }).databaseUrl).toBe(url);
  },
);

it.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['HOST', 'localhost:3000'],
  ['PUBLIC_URL', 'example.org'],
  ['PUBLIC_URL', 'https://example.org/?page=1'],
  ['DATABASE_URL', 'mysql://ada:hunter2@db/system'],
  ['DATABASE_POOL_SIZE', '-3'],
  ['BACKUP_EVERY_HOURS', 'daily'],
  ['BACKUP_KEEP', '-1'],
  ['MATCH_CACHE_SIZE', '1.5'],
  ['SMTP_URL', 'ada:hunter2@mail'],
  ['MAIL_FROM', 'nobody'],
  ['RATE_LIMITS', 'sometimes'],
  ['TRUST_PROXY', 'true'],
  ['LOG_LEVEL', 'loud'],
])('refuses %s=%s, naming the setting and not its value', (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must `));
  expect(read).not.toThrow(value);
});

it('wants a sender when mail is on', () => {
  expect(() => readSettings({ SMTP_URL: 'smtp://localhost' })).toThrow('MAIL_FROM must be set when SMTP_URL is.');
});
