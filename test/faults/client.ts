import { requestJson } from '../../scripts/support/request-json.js';
import { until } from '../../scripts/support/until.js';

/** The server gives a silent database 5 seconds; the rest is for a busy machine. */
const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_EVERY_MS = 100;

/** Calls the servers as the contract tells a client to. An answer is a `status` with `data` or a refusal's `code`. */
export class Client {
  /** The requests that have had no yes or no yet. */
  unanswered = new Set();

  constructor(servers, report, random) {
    Object.assign(this, { servers, report, random });
    report.count('requests sent again after a 503 or a lost answer', 0);
  }

  /** The data of an operation that must succeed. */
  async get(host, operation) {
    const { data, code } = await this.sendUntilAnswered(host, operation);
    if (code) throw new Error(`${JSON.stringify(operation.rest ?? operation.graphql)} was refused with ${code}.`);
    return data;
  }

  /** Sends the same request, to `first` and then to any server that is up, until one says yes or no. */
  sendUntilAnswered(host, operation, first) {
    const attempt = async () => {
      const up = this.servers.filter(({ url }) => url);
      if (up.length === 0) return null;
      const server = up.includes(first) ? first : this.random.pick(up);
      first = undefined;
      const sentAt = performance.now();
      const answer = await this.send(server, this.random.pick(Object.keys(operation)), host, operation);
      if (answer && !['UNAVAILABLE', 'INTERNAL'].includes(answer.code)) return { ...answer, server, sentAt };
      this.report.count('requests sent again after a 503 or a lost answer');
      return null;
    };
    const answer = until('an answer', attempt, RETRY_EVERY_MS).finally(() => this.unanswered.delete(answer));
    this.unanswered.add(answer);
    return answer;
  }

  /** One request. Null if no answer came. */
  async send(server, transport, host, operation) {
    const about = `${server.name}: ${JSON.stringify(operation[transport]).slice(0, 100)}`;
    try {
      const answer = await TRANSPORTS[transport](server.url, host, operation[transport]);
      if (answer.code === 'INTERNAL') this.report.fail('A request met a fault in the server', about);
      return answer;
    } catch (error) {
      if (error.name === 'TimeoutError')
        this.report.fail(`A request had no answer in ${REQUEST_TIMEOUT_MS / 1000} s`, about);
      else if (!error.cause) throw error;
      return null;
    }
  }
}

const TRANSPORTS = {
  async rest(url, host, [method, path, input]) {
    const { status, body } = await request(method, `${url}/api/v1${path}`, host, input);
    return status < 400 ? { status, data: body } : { status, code: body.code };
  },
  async graphql(url, host, [query, variables]) {
    const { status, body } = await request('POST', `${url}/graphql`, host, { query, variables });
    return body.errors
      ? { status, code: body.errors[0].extensions.code }
      : { status, data: Object.values(body.data)[0] };
  },
};

function request(method, url, host, body) {
  return requestJson(method, url, { token: host?.token, body, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}
