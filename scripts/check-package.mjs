// Installs the package as a user would, outside the checkout, and sees that it works.
// The tarball holds the working tree; the git URL, the last commit. Name one (`tarball` or `git`) to try only that.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort } from './free-port.mjs';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const START_PATIENCE_MS = 120_000;

const SOURCES = {
  tarball(project) {
    run(CHECKOUT, 'npm', 'pack', '--loglevel=warn', '--pack-destination', project);
    return `./${readdirSync(project).find((name) => name.endsWith('.tgz'))}`;
  },
  git: () => `git+${pathToFileURL(CHECKOUT).href}`,
};

for (const source of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  assert(Object.hasOwn(SOURCES, source), 'Usage: npm run check:package -- [tarball] [git]');
  const project = mkdtempSync(join(tmpdir(), 'system-ccg-package-'));
  try {
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', SOURCES[source](project));
    checkEngine(project);
    await checkServer(project);
    console.log(`Installed from ${source}: the engine imports, and the server starts, answers and stops.`);
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}

function run(cwd, command, ...args) {
  // Some dependencies report each install to their makers unless told not to.
  const env = { ...process.env, SCARF_ANALYTICS: 'false', CHECKPOINT_DISABLE: '1' };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function checkEngine(project) {
  writeFileSync(join(project, 'bot.js'), `console.log(Object.keys(await import('system-ccg/engine')).join());`);
  assert(run(project, process.execPath, 'bot.js').trim(), 'system-ccg/engine exports nothing.');
}

async function checkServer(project) {
  const port = await freePort();
  const server = spawn(join(project, 'node_modules/.bin/system-ccg'), {
    cwd: project,
    env: { PATH: process.env.PATH, PORT: String(port), ADMIN_PASSWORD: crypto.randomUUID(), LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const exit = once(server, 'exit');
  try {
    const deadline = Date.now() + START_PATIENCE_MS;
    while (!(await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined))?.ok) {
      assert(server.exitCode === null && server.signalCode === null, 'system-ccg ended before it answered.');
      assert(Date.now() < deadline, 'system-ccg did not answer at /health.');
      await sleep(200);
    }
  } finally {
    server.kill('SIGTERM');
    setTimeout(() => server.kill('SIGKILL'), 30_000).unref();
    await exit;
  }
  const [status, signal] = await exit;
  assert(status === 0 || signal === 'SIGTERM', `system-ccg did not stop cleanly: ${status ?? signal}.`);
}
