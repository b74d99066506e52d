/** The parts of a pg, Prisma or socket error that tell what went wrong. */
interface Failure {
  code?: unknown;
  originalCode?: unknown;
  message?: unknown;
  originalMessage?: unknown;
  cause?: unknown;
  kind?: unknown;
  meta?: { driverAdapterError?: unknown };
}

const UNAVAILABLE_CODES = [
  /^(08\w{3}|57P0\d|53300|25P03|25006)$/, // PostgreSQL: connection lost, shutting down, starting, full or a standby
  /^(P100[128]|P1017|P2024|P2037)$/, // Prisma: unreachable, timed out, closed or full
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/,
  /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/, // Prisma's driver adapter
];

/** These failures of pg and Prisma have no code of their own. */
const UNAVAILABLE_MESSAGES = [
  /^Connection terminated/,
  /^connect ENOENT /m, // The embedded database's socket, while it starts again
  /^(timeout expired|timeout exceeded when trying to connect|Query read timeout)$/,
  /^Client .* is not queryable$/,
  /^Cannot use a pool after calling end/,
  /^Transaction API error: (Unable to start a transaction in the given time|.* expired transaction)/,
];

const DISK_CODES = [/^(53100|58030)$/]; // Full, or an I/O error
/** A quota or a read-only file system has no code of its own. */
const DISK_MESSAGES = [/^could not (create|extend|open|write).* file\b.*: (.*quota|File too large|Read-only)/i];

const FORBIDDEN_CODES = [/^(25006|42501)$/]; // Read-only, or a right that was taken away

/** Whether the database could not be reached or did not answer, so that trying again later may work. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return hasSign(error, UNAVAILABLE_CODES, UNAVAILABLE_MESSAGES);
}

export function isDiskFailure(error: unknown): boolean {
  return hasSign(error, DISK_CODES, DISK_MESSAGES);
}

/** Whether the database answered that it cannot write, for a reason that its operator can remove. */
export function isWriteRefused(error: unknown): boolean {
  return isDiskFailure(error) || hasSign(error, FORBIDDEN_CODES, []);
}

function hasSign(error: unknown, codes: RegExp[], messages: RegExp[]): boolean {
  return causes(error).some(
    ({ code, originalCode, kind, message, originalMessage }) =>
      [code, originalCode, kind].some((sign) => matches(sign, codes)) ||
      [message, originalMessage].some((sign) => matches(sign, messages)),
  );
}

function causes(error: unknown): Failure[] {
  if (typeof error !== 'object' || error === null) return [];
  const failure: Failure = error;
  return [failure, ...causes(failure.meta?.driverAdapterError ?? failure.cause)];
}

function matches(text: unknown, patterns: RegExp[]): boolean {
  return typeof text === 'string' && patterns.some((pattern) => pattern.test(text));
}
