#!/usr/bin/env node
import { VERSION } from './platform/version.js';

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
    summary: "Check a match's record or a backup or, without one, replay every stored match.",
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

const NODE_NEEDED = 'Use 20.19 or a later 20, or else 22.12 or later.';

function help(): string {
  const commands = Object.values(COMMANDS).map(({ usage, summary }) => `  ${usage.padEnd(28)}${summary}`);
  return ['Usage: system-ccg [COMMAND]', '', ...commands, '', 'Settings come from the environment.'].join('\n');
}

async function main([name = 'serve', ...args]: string[]): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) console.log(help());
  else if (name === '--version') console.log(VERSION);
  else if (command === undefined) throw new Error(`There is no command "${name}".\n\n${help()}`);
  // Some dependencies load ES modules with `require`.
  else if (!process.features.require_module)
    throw new Error(`Node.js ${process.versions.node} cannot run it. ${NODE_NEEDED}`);
  else await (await command.load()).run(args);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`system-ccg: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
});
