import { SANDBOX_FRAME_CSP } from 'altair-static';
import { useServer } from '../support/server.js';

const server = useServer();

it("serves the IDE's frame for scripts, and nothing else, under the policy that the IDE asks for", async () => {
  const policyOf = async (path: string) =>
    (await server.anonymous.request('get', `/graphql-ide/${path}`).expect(200)).headers['content-security-policy'];

  expect(await policyOf('iframe-sandbox/index.html')).toBe(SANDBOX_FRAME_CSP);
  expect(await policyOf('main.js')).not.toBe(SANDBOX_FRAME_CSP);
});
