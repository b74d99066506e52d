// What a folder in test/released/ holds. Old folders are never rewritten, so a field added here must be optional.
import type { Action } from '../../src/engine/index.js';

export const FILES = {
  backup: 'installation.backup',
  manifest: 'manifest.json',
  transcript: 'transcript.json.br',
  engineExports: 'engine-exports.json',
  exampleBot: 'bot.mjs',
  records: 'records',
  sheets: 'sheets',
};

export interface StoredToken {
  readonly kind: 'SESSION' | 'PERSONAL' | 'OAUTH';
  readonly scopes: readonly string[];
  readonly secret: string;
}

/** The ids and secrets that a test needs in order to use the backup. */
export interface Manifest {
  readonly commit: string;
  /** When the answers were given. */
  readonly now: string;
  readonly publicUrl: string;
  /** That of every account. */
  readonly password: string;
  /** A sign-in token for each username. */
  readonly sessions: Record<string, string>;
  /** All are the admin's, so that only its scopes limit a token. */
  readonly tokens: readonly StoredToken[];
  readonly webhook: { readonly id: string; readonly username: string; readonly secret: string };
  readonly matchCount: number;
  readonly againstBot: { readonly id: string; readonly username: string };
  readonly openChallenges: readonly { readonly id: string; readonly acceptor: string }[];
  readonly queuedPlaytest: string;
}

/** What a GET of `path` gave. A null `username` is a caller with no token. */
export interface Answer {
  readonly username: string | null;
  readonly path: string;
  readonly body: unknown;
}

export interface SentMove {
  readonly username: string;
  readonly version: number;
  readonly action: Action;
}

export interface Transcript {
  /** Given just before the backup. */
  readonly answers: readonly Answer[];
  /** How each running match was played to its end after the backup, and the answers then. */
  readonly continuations: readonly {
    readonly name: string;
    readonly id: string;
    readonly moves: readonly SentMove[];
    readonly answers: readonly Answer[];
  }[];
}
