import supertest from 'supertest';

/** A user of the public API: anonymous, or holding a token. */
export class Client {
  constructor(
    private readonly server: { url: string },
    readonly token?: string,
  ) {}

  get = (path: string) => this.rest('get', path);
  delete = (path: string) => this.rest('delete', path);
  post = (path: string, body?: object | string) => this.rest('post', path).send(body);
  put = (path: string, body?: object | string) => this.rest('put', path).send(body);
  patch = (path: string, body?: object | string) => this.rest('patch', path).send(body);

  /** A request to any path, not only those under /api/v1. */
  request(method: 'get' | 'post' | 'put' | 'patch' | 'delete' | 'options', path: string) {
    const request = supertest(this.server.url)[method](path);
    return this.token ? request.auth(this.token, { type: 'bearer' }) : request;
  }

  /** The data of a GraphQL operation that must succeed. */
  async graphql(query: string, variables?: object) {
    const { body } = await this.request('post', '/graphql').send({ query, variables });
    if (body.errors) throw new Error(`GraphQL refused: ${JSON.stringify(body.errors)}`);
    return body.data;
  }

  /** The first error of a GraphQL operation that must fail: its message and its extensions. */
  async refusal(query: string, variables?: object) {
    const { body } = await this.request('post', '/graphql').send({ query, variables });
    if (!body.errors) throw new Error(`GraphQL did not refuse: ${JSON.stringify(body.data)}`);
    return { message: body.errors[0].message, ...body.errors[0].extensions };
  }

  private rest(method: 'get' | 'post' | 'put' | 'patch' | 'delete', path: string) {
    return this.request(method, `/api/v1${path}`);
  }
}

export const PASSWORD = 'correct horse battery';

/** A signed-in Host. */
export class Player extends Client {
  readonly id: string;
  readonly username: string;

  constructor(
    server: { url: string },
    session: { token: string; account: { host: { id: string; username: string } } },
  ) {
    super(server, session.token);
    this.id = session.account.host.id;
    this.username = session.account.host.username;
  }
}
