export const DATABASES = ['postgres', 'embedded'] as const;
export type DatabaseName = (typeof DATABASES)[number];

/** The command line of `npm run bench`, whose usage describes each. */
export interface Options {
  readonly only: string[];
  readonly on: DatabaseName[];
  readonly rounds: number;
  readonly seconds: number;
  readonly stored: number;
  readonly played: number;
  readonly standard: boolean;
  readonly profile: boolean;
}
