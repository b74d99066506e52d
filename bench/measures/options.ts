/** The command line of `npm run bench`, whose usage describes each. */
export interface Options {
  readonly only: string[];
  readonly rounds: number;
  readonly seconds: number;
  readonly stored: number;
  readonly played: number;
  readonly standard: boolean;
  readonly profile: boolean;
}
