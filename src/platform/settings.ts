import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;
const SIGN_UP_MODES = ['OPEN', 'INVITATION', 'CLOSED'] as const;

/** What the operator chose. Build one with `readSettings`. */
export abstract class Settings {
  abstract readonly port: number;
  abstract readonly host: string;
  /** The base of links, with no trailing slash. */
  abstract readonly publicUrl: string;
  /** How many proxies stand between a client and this server. */
  abstract readonly trustProxy: number;
  /** Without one, the database is embedded in `dataDir`. */
  abstract readonly databaseUrl: string | undefined;
  abstract readonly databasePoolSize: number;
  abstract readonly dataDir: string;
  /** Without one, no backups are scheduled. */
  abstract readonly backupDir: string | undefined;
  abstract readonly backupEveryHours: number;
  abstract readonly backupKeep: number;
  /** How many matches stay replayed in memory; 0 turns the cache off. */
  abstract readonly matchCacheSize: number;
  abstract readonly adminPassword: string | undefined;
  abstract readonly signUp: (typeof SIGN_UP_MODES)[number];
  abstract readonly smtpUrl: string | undefined;
  abstract readonly mailFrom: string | undefined;
  abstract readonly webhookAllowPrivate: boolean;
  abstract readonly rateLimits: boolean;
  abstract readonly logLevel: (typeof LOG_LEVELS)[number];
  abstract readonly metricsToken: string | undefined;
}

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error, abort: true }).min(min, { error }).max(max, { error });
}

const flag = z
  .string()
  .trim()
  .pipe(z.stringbool({ error: 'must be on or off (or true or false)' }));

const variables = z
  .object({
    PORT: wholeNumber(0, 65_535).default(3000),
    HOST: z
      .string()
      .trim()
      .refine((host) => isIPv6(host) || /^[\w.-]+$/.test(host), 'must be an address or a host name, with no port')
      .default('127.0.0.1'),
    PUBLIC_URL: z
      .url({ protocol: /^https?$/, error: 'must be a URL that starts with http:// or https://', abort: true })
      .refine((url) => !/[?#]/.test(url), 'must have no query or fragment')
      .optional(),
    TRUST_PROXY: wholeNumber(0, 10).default(0),
    DATABASE_URL: z
      .url({ protocol: /^postgres(ql)?$/, error: 'must be a URL such as postgres://user:password@host/database' })
      .optional(),
    DATABASE_POOL_SIZE: wholeNumber(1, 1000).default(10),
    DATA_DIR: z.string().default('data'),
    BACKUP_DIR: z.string().optional(),
    BACKUP_EVERY_HOURS: wholeNumber(1, 8760).default(24),
    BACKUP_KEEP: wholeNumber(1, 10_000).default(7),
    MATCH_CACHE_SIZE: wholeNumber(0, 1_000_000).default(1000),
    ADMIN_PASSWORD: z.string().optional(),
    SIGN_UP: z
      .string()
      .trim()
      .toUpperCase()
      .pipe(z.enum(SIGN_UP_MODES, { error: 'must be open, invitation or closed' }))
      .default('OPEN'),
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be a URL that starts with smtp:// or smtps://' }).optional(),
    MAIL_FROM: z
      .string()
      .trim()
      .regex(/^[^\r\n@]+@[^\r\n@]+$/, 'must be a mail address')
      .optional(),
    WEBHOOK_ALLOW_PRIVATE: flag.default(false),
    RATE_LIMITS: flag.default(true),
    LOG_LEVEL: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(', ')}` }))
      .default('info'),
    METRICS_TOKEN: z.string().optional(),
  })
  .refine((set) => !set.SMTP_URL || set.MAIL_FROM, { path: ['MAIL_FROM'], error: 'must be set when SMTP_URL is' });

/** Throws an error that names each bad setting. It never quotes a value, which could be a secret. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).filter(([, value]) => value?.trim());
  const { data: set, error } = variables.safeParse(Object.fromEntries(given));
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));

  return {
    port: set.PORT,
    host: set.HOST,
    publicUrl: set.PUBLIC_URL?.replace(/\/+$/, '') ?? `http://${linkableHost(set.HOST)}:${set.PORT}`,
    trustProxy: set.TRUST_PROXY,
    databaseUrl: set.DATABASE_URL,
    databasePoolSize: set.DATABASE_POOL_SIZE,
    dataDir: resolve(set.DATA_DIR),
    backupDir: set.BACKUP_DIR && resolve(set.BACKUP_DIR),
    backupEveryHours: set.BACKUP_EVERY_HOURS,
    backupKeep: set.BACKUP_KEEP,
    matchCacheSize: set.MATCH_CACHE_SIZE,
    adminPassword: set.ADMIN_PASSWORD,
    signUp: set.SIGN_UP,
    smtpUrl: set.SMTP_URL,
    mailFrom: set.MAIL_FROM,
    webhookAllowPrivate: set.WEBHOOK_ALLOW_PRIVATE,
    rateLimits: set.RATE_LIMITS,
    logLevel: set.LOG_LEVEL,
    metricsToken: set.METRICS_TOKEN,
  };
}

function linkableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}
