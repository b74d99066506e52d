import type { LoggerService } from '@nestjs/common';
import { type DestinationStream, type Level, type Logger, pino } from 'pino';
import type { Settings } from './settings.js';

/* eslint-disable -- The empty class is an injection token, to which the interface lends pino's type. */
export interface Log extends Logger {}
export abstract class Log {}
/* eslint-enable */

const SECRETS = ['authorization', 'cookie', 'password', 'token', 'secret', 'seed'];

/** One JSON object a line. Also serves as Fastify's `loggerInstance`. */
export function createLog(settings: Pick<Settings, 'logLevel'>, destination?: DestinationStream): Log {
  return pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      redact: SECRETS.flatMap((key) => [key, `*.${key}`]),
      serializers: { err: describeError, req: describeRequest },
    },
    destination,
  );
}

/** For a command other than `serve`: only errors, and on stderr, so that its own output stays clean. */
export function createCommandLog(): Log {
  return createLog({ logLevel: 'error' }, process.stderr);
}

/** Copies only what is safe: a database error also carries the failing row, or the connection with its password. */
function describeError(error: unknown): unknown {
  if (typeof error !== 'object' || error === null) return error;
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: describeError(cause) };
}

/** A query string may hold a token or an OAuth code. */
function describeRequest(request: { method: string; url: string; ip?: string }): object {
  return { method: request.method, path: request.url.split('?', 1)[0], ip: request.ip };
}

/** Sends Nest's own messages to the log. Its account of modules and routes is for debugging only. */
export function nestLogger(log: Log): LoggerService {
  const at =
    (level: Level) =>
    (message: unknown, ...details: unknown[]): void => {
      if (typeof message === 'string') log[level]({ details }, message);
      else log[level]({ err: message, details });
    };
  return {
    fatal: at('fatal'),
    error: at('error'),
    warn: at('warn'),
    log: at('debug'),
    debug: at('debug'),
    verbose: at('trace'),
  };
}
