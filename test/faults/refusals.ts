import * as operations from './operations.js';

export const REFUSED = { rest: 'prompt 503s over REST in an outage', graphql: 'prompt 503s over GraphQL in an outage' };

/** A read and a write, to each server by each transport. The write's version is one that no match reaches. */
export async function expectRefusals({ load, report }, servers, { reads = true } = {}) {
  const { id, hosts } = load.drivers.at(-1);
  const write = operations.play(id, { version: 1_000_000, action: { pass: true } });
  const probes = reads ? [operations.readMatch(id), write] : [write];
  const probe = async (server, transport, operation) => {
    const answer = await load.client.send(server, transport, hosts.FIRST, operation);
    if (answer?.status === 503 && answer.code === 'UNAVAILABLE') report.count(REFUSED[transport]);
    else report.fail('A request in an outage got no 503', `${server.name}, ${transport}: ${JSON.stringify(answer)}`);
  };
  await Promise.all(
    servers.flatMap((server) =>
      Object.keys(REFUSED).flatMap((transport) => probes.map((operation) => probe(server, transport, operation))),
    ),
  );
}
