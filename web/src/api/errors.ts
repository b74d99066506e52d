import { CombinedError } from 'urql';
import { inWords } from '../ui/in-words';
import type { Schema } from './graphql';

export function codeOf(error: unknown): Schema<'ErrorCode'> | undefined {
  if (!(error instanceof CombinedError)) return undefined;
  return error.graphQLErrors[0]?.extensions.code as Schema<'ErrorCode'> | undefined;
}

/** Whether the error is transient, so that a retry may succeed. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof CombinedError)) return false;
  return error.networkError !== undefined || codeOf(error) === 'UNAVAILABLE' || codeOf(error) === 'RATE_LIMITED';
}

export function isSuspension(error: unknown): boolean {
  return error instanceof CombinedError && error.graphQLErrors[0]?.extensions.suspended === true;
}

/** What a refusal lists beside its message: the fields of a form that are at fault, or the cells of a sheet. */
export interface Mistake {
  code: string;
  message: string;
  /** A path in the input, such as `redirectUris.0`. */
  field?: string;
  row?: number | null;
  column?: string | null;
}

export function mistakesOf(error: unknown): Mistake[] {
  if (!(error instanceof CombinedError)) return [];
  return (error.graphQLErrors[0]?.extensions.mistakes as Mistake[] | undefined) ?? [];
}

/** A refusal may list only the first of its mistakes. */
export function mistakeCountOf(error: unknown): number {
  const count = error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.mistakeCount : undefined;
  return typeof count === 'number' ? count : mistakesOf(error).length;
}

/** These refuse the page's own request, so nothing that a person typed can mend them. */
const OUTDATED_PAGE: (Schema<'ErrorCode'> | undefined)[] = [
  'GRAPHQL_VALIDATION_FAILED',
  'GRAPHQL_PARSE_FAILED',
  'BAD_REQUEST',
];

/** The one place where an error becomes words for a person. */
export function messageOf(error: unknown): string {
  if (!(error instanceof CombinedError)) return error instanceof Error ? error.message : String(error);
  const [refusal] = error.graphQLErrors;
  if (!refusal) return 'The server cannot be reached. Check your connection and try again.';
  if (OUTDATED_PAGE.includes(codeOf(error))) return 'This page no longer fits the server. Reload it.';
  if (codeOf(error) === 'UNAUTHENTICATED' && /token/.test(refusal.message)) return 'You are no longer signed in.';
  const inFields = mistakesOf(error).filter(({ field }) => field !== undefined);
  return inFields.length > 0 ? sentencesFor(inFields) : refusal.message;
}

/** For mistakes that have no field on the page to stand beside, so that each must say what it is about. */
export function sentencesFor(mistakes: readonly Mistake[]): string {
  const sentences = mistakes.map(({ field = '', message }) => {
    const name = field.split('.').findLast((part) => !/^\d*$|^id$|Id$/.test(part));
    return name ? `${inWords(name)}: ${message}` : message;
  });
  return [...new Set(sentences)].join(' ');
}

/** The data of a result, or its error thrown. */
export function dataOf<Data>({ data, error }: { data?: Data; error?: CombinedError }): Data {
  if (error) throw error;
  return data as Data;
}
