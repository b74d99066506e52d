import { CombinedError } from 'urql';

/** What a refused card or sheet lists beside its message. */
export interface Mistake {
  code: string;
  message: string;
  field?: string;
  row?: number | null;
  column?: string | null;
}

export function mistakesOf(error: unknown): Mistake[] {
  if (!(error instanceof CombinedError)) return [];
  return (error.graphQLErrors[0]?.extensions.mistakes as Mistake[] | undefined) ?? [];
}
