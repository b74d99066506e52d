/** Where the server listens, which changes when it restarts. */
export class Api {
  url = '';
  readonly anonymous = new Caller(this, null, '');
}

/** A user of the REST API. Any refusal throws. */
export class Caller<Name extends string | null = string> {
  constructor(
    readonly api: Api,
    readonly username: Name,
    readonly token: string,
  ) {}

  get<Body>(path: string): Promise<Body> {
    return this.send('GET', path);
  }

  post<Body = { id: string }>(path: string, body: object = {}): Promise<Body> {
    return this.send('POST', path, body);
  }

  async send<Body>(method: string, path: string, body?: object): Promise<Body> {
    const answer = await this.request(method, path, body);
    return (answer.status === 204 ? undefined : await answer.json()) as Body;
  }

  /** The bytes of a file, as the server wrote them. */
  async download(path: string): Promise<Buffer> {
    return Buffer.from(await (await this.request('GET', path)).arrayBuffer());
  }

  private async request(method: string, path: string, body?: object): Promise<Response> {
    const headers = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const answer = await fetch(`${this.api.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`${method} ${path}: ${await answer.text()}`);
    return answer;
  }
}
