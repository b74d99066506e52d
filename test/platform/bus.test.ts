import { Bus } from '../../src/platform/bus/bus.js';
import { createLog } from '../../src/platform/log.js';
import { describeOnServer, type FreshDatabase, freshDatabase } from '../support/database.js';
import { startTcpProxy } from '../support/tcp-proxy.js';
import { until } from '../support/until.js';

const log = createLog({ logLevel: 'silent' });

function listen(bus: Bus, topic: string) {
  const heard: (string | undefined)[] = [];
  return { heard, leave: bus.subscribe(topic, (payload) => heard.push(payload)) };
}

it('tells the listeners of a topic at once, though one of them fails, until they leave', async () => {
  const bus = await Bus.open({ databaseUrl: undefined }, log);
  bus.subscribe('match', () => {
    throw new Error('Broken');
  });
  const { heard, leave } = listen(bus, 'match');

  bus.publish('match', '1');
  bus.publish('other', '2');
  leave();
  bus.publish('match', '3');

  expect(heard).toEqual(['1']);
});

describeOnServer('between two servers', () => {
  let fresh: FreshDatabase;
  let proxy: Awaited<ReturnType<typeof startTcpProxy>>;
  let near: Bus;
  let far: Bus;

  beforeAll(async () => {
    fresh = await freshDatabase();
    proxy = await startTcpProxy(fresh.env.DATABASE_URL);
    near = await Bus.open({ databaseUrl: fresh.env.DATABASE_URL }, log);
    far = await Bus.open({ databaseUrl: proxy.url }, log);
  });

  afterAll(async () => {
    await Promise.all([near.close(), far.close()]);
    await proxy.close();
    await fresh.drop();
  });

  it('brings each hint once and in order to both, also more than a notification holds', async () => {
    const [here, there] = [listen(near, 'burst'), listen(far, 'burst')];
    const payloads = Array.from({ length: 2000 }, (_, index) => `"ü'\0 ${index}`);

    for (const payload of payloads) near.publish('burst', payload);
    await until(() => there.heard.length >= payloads.length);

    expect(there.heard).toEqual(payloads);
    expect(here.heard).toEqual(payloads);
  });

  it('tells the other server to catch up when a hint is too large to send', async () => {
    const { heard } = listen(far, 'large');

    near.publish('large', 'x'.repeat(9000));

    await until(() => heard.length > 0);
    expect(heard).toEqual([undefined]);
  });

  it('reconnects after a cut, tells its listeners to catch up, and sends what it could not', async () => {
    const [behindCut, beyondCut] = [listen(far, 'inward'), listen(near, 'outward')];

    proxy.cut();
    far.publish('outward', 'delayed');
    proxy.restore();
    await until(() => behindCut.heard.length > 0 && beyondCut.heard.length > 0);
    near.publish('inward', 'fresh');
    await until(() => behindCut.heard.length > 1);

    expect(behindCut.heard).toEqual([undefined, 'fresh']);
    expect(beyondCut.heard).toEqual(['delayed']);
  });
});
