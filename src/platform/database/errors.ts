/** The parts of a pg, Prisma or socket error that tell what went wrong. */
interface Failure {
  code?: unknown;
  originalCode?: unknown;
  message?: unknown;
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
  /^(timeout expired|timeout exceeded when trying to connect|Query read timeout)$/,
  /^Client .* is not queryable$/,
  /^Cannot use a pool after calling end/,
  /^Transaction API error: (Unable to start a transaction in the given time|.* expired transaction)/,
];

/** Whether the database could not be reached or did not answer, so that trying again later may work. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return causes(error).some(
    ({ code, originalCode, kind, message }) =>
      [code, originalCode, kind].some((sign) => matches(sign, UNAVAILABLE_CODES)) ||
      matches(message, UNAVAILABLE_MESSAGES),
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
