import { createLog, nestLogger } from '../../src/platform/log.js';

function capture() {
  const lines: any[] = [];
  return { lines, log: createLog({ logLevel: 'info' }, { write: (line) => lines.push(JSON.parse(line)) }) };
}

it('keeps secrets out of the log', () => {
  const { lines, log } = capture();
  const err = Object.assign(new Error('No room'), { code: '23505', detail: 'Failing row contains (hunter2)' });
  const req = { method: 'GET', url: '/verify?token=hunter2', headers: { authorization: 'Bearer hunter2' } };

  log.error({ err, req, token: 'hunter2', input: { password: 'hunter2' } }, 'It failed');

  expect(lines).toMatchObject([
    { level: 'error', err: { message: 'No room', code: '23505' }, req: { path: '/verify' } },
  ]);
  expect(JSON.stringify(lines)).not.toContain('hunter2');
});

it('takes errors from Nest, and leaves out its chatter', () => {
  const { lines, log } = capture();

  nestLogger(log).log('Mapped a route', 'RouterExplorer');
  nestLogger(log).error(new Error('Broken'), 'ExceptionsHandler');

  expect(lines).toMatchObject([{ level: 'error', msg: 'Broken', details: ['ExceptionsHandler'] }]);
});
