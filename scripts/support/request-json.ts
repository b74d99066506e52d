interface RequestOptions {
  readonly token?: string;
  readonly body?: object;
  readonly signal?: AbortSignal;
}

/** The body of a GraphQL answer. `data` is whole only if there are no `errors`. */
export interface GraphqlAnswer<Data> {
  readonly data: Data;
  readonly errors?: readonly [{ readonly message: string }, ...unknown[]];
}

/** Sends JSON and reads JSON, whatever the status. */
export async function requestJson(
  method: string,
  url: string,
  { token, body, signal }: RequestOptions = {},
): Promise<{ status: number; body: unknown }> {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
  return { status: response.status, body: await response.json() };
}
