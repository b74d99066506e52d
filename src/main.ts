#!/usr/bin/env node
import { readFile } from 'node:fs/promises';

interface Command {
  readonly usage: string;
  readonly summary: string;
  /** Loaded on demand, so that a small command does not pay for the whole server. */
  readonly load: () => Promise<{ run: (args: string[]) => Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  serve: { usage: 'serve', summary: 'Run the server (the default).', load: () => import('./commands/serve.js') },
  verify: {
    usage: 'verify [FILE]',
    summary: "Check a match's record or, without one, replay every stored match.",
    load: () => import('./commands/verify.js'),
  },
  backup: {
    usage: 'backup FILE [--overwrite]',
    summary: 'Save the whole installation to a file.',
    load: () => import('./commands/backup.js'),
  },
  restore: {
    usage: 'restore FILE [--overwrite]',
    summary: 'Load a backup into an empty database, or over what is there.',
    load: () => import('./commands/restore.js'),
  },
  'reset-password': {
    usage: 'reset-password NAME',
    summary: 'Give an account a new password, and print it.',
    load: () => import('./commands/reset-password.js'),
  },
};

function help(): string {
  const commands = Object.values(COMMANDS).map(({ usage, summary }) => `  ${usage.padEnd(28)}${summary}`);
  return ['Usage: system-ccg [COMMAND]', '', ...commands, '', 'Settings come from the environment.'].join('\n');
}

async function version(): Promise<string> {
  const manifest = await readFile(new URL('../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function main([name = 'serve', ...args]: string[]): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) console.log(help());
  else if (name === '--version') console.log(await version());
  else if (command === undefined) throw new Error(`There is no command "${name}".\n\n${help()}`);
  else await (await command.load()).run(args);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`system-ccg: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
});
