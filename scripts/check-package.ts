// Installs the package as a user would, outside the checkout, and sees that it works.
// The tarball holds the working tree; the git URL, the last commit. Name one (`tarball` or `git`) to try only that.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { required } from './support/required.js';
import { ServerProcess } from './support/server-process.js';
import { until } from './support/until.js';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));

/** Each gives what `npm install` takes, in the project that installs it. */
const SOURCES: Record<string, (project: string) => string> = {
  tarball(project) {
    run(CHECKOUT, 'npm', 'pack', '--loglevel=warn', '--pack-destination', project);
    const tarball = readdirSync(project).find((name) => name.endsWith('.tgz'));
    return `./${required(tarball, 'npm pack to write a tarball')}`;
  },
  git: () => `git+${pathToFileURL(CHECKOUT).href}`,
};

for (const source of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  const locate = Object.hasOwn(SOURCES, source) && SOURCES[source];
  assert(locate, 'Usage: npm run check:package -- [tarball] [git]');
  const project = mkdtempSync(join(tmpdir(), 'system-ccg-package-'));
  try {
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', locate(project));
    checkEngine(project);
    checkLinks(join(project, 'node_modules/system-ccg'));
    await checkServer(project);
    await checkStopUnderNpx(project);
    console.log(
      `Installed from ${source} on Node ${process.versions.node}: the engine imports, and the server starts, answers and stops.`,
    );
  } finally {
    rmSync(project, { recursive: true, force: true, maxRetries: 10 });
  }
}

function run(cwd: string, command: string, ...args: string[]): string {
  // Some dependencies report each install to their makers unless told not to.
  const env = { ...process.env, SCARF_ANALYTICS: 'false', CHECKPOINT_DISABLE: '1' };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function checkEngine(project: string): void {
  writeFileSync(join(project, 'bot.js'), `console.log(Object.keys(await import('system-ccg/engine')).join());`);
  assert(run(project, process.execPath, 'bot.js').trim(), 'system-ccg/engine exports nothing.');
}

function checkLinks(installed: string): void {
  const docs = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
  for (const page of ['README.md', ...docs.map((name) => join('docs', name))]) {
    for (const [, target = ''] of readFileSync(join(installed, page), 'utf8').matchAll(/\]\(([^):#]+)[#)]/g)) {
      assert(existsSync(join(installed, page, '..', target)), `${page} links to ${target}, which the package lacks.`);
    }
  }
}

function spawnServer(project: string, command: string, ...args: string[]): Promise<ServerProcess> {
  return ServerProcess.spawn(command, args, {
    cwd: project,
    env: { PATH: process.env.PATH, ADMIN_PASSWORD: crypto.randomUUID(), LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
}

async function checkStopUnderNpx(project: string): Promise<void> {
  const npx = await spawnServer(project, 'npx', '--no', 'system-ccg');
  await npx.waitUntilReady().finally(() => npx.stop());
  const isGone = (): Promise<boolean> =>
    fetch(`${npx.url}/health/live`).then(
      () => false,
      () => true,
    );
  await until('the server to stop with npx', isGone, 100);
}

async function checkServer(project: string): Promise<void> {
  const server = await spawnServer(project, join(project, 'node_modules/.bin/system-ccg'));
  await server.waitUntilReady().finally(() => server.stop());
  const ending = server.child.exitCode ?? server.child.signalCode;
  assert(ending === 0 || ending === 'SIGTERM', `system-ccg did not stop cleanly: ${String(ending)}.`);
}
