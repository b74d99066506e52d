import { z } from 'zod';
import { Scope } from '../account.shapes.js';

/** OAuth spells the scopes in lower case. */
export const SCOPE_NAMES = Scope.options.map((scope) => scope.toLowerCase());

export function scopesNamed(names: readonly string[]): Scope[] {
  return Scope.options.filter((scope) => names.includes(scope.toLowerCase()));
}

/** The client that asks for access, with the registered redirect URI that it chose. */
export interface Requester {
  readonly clientId: string;
  readonly name: string;
  readonly owner: string;
  readonly redirectUri: string;
  readonly state: string | undefined;
}

export interface AuthorizationRequest {
  readonly requester: Requester;
  readonly scopes: readonly Scope[];
  readonly codeChallenge: string;
}

/** An invalid authorization request. Without a known client, there is no safe URI to redirect to. */
export interface AuthorizationError {
  readonly requester?: Requester;
  readonly error: string;
  readonly description: string;
}

const AuthorizationQuery = z.object({
  response_type: z.literal('code', 'response_type must be code.'),
  code_challenge: z
    .string('Send one code_challenge: PKCE is required.')
    .regex(/^[\w-]{43}$/, 'code_challenge must be a SHA-256 hash in base64url, without padding.'),
  code_challenge_method: z.literal('S256', 'code_challenge_method must be S256.'),
  scope: z
    .string('Send scope once, with spaces between the names.')
    .default('')
    .transform((names) => names.toLowerCase().match(/\S+/g) ?? ['read'])
    .pipe(z.array(z.enum(SCOPE_NAMES, `The scopes are: ${SCOPE_NAMES.join(' ')}.`))),
  state: z
    .string('Send state once.')
    .regex(/^[ -~]{0,1000}$/, 'state must be at most 1000 ASCII characters.')
    .optional(),
});

const ERROR_OF_PARAMETER: Record<string, string> = {
  response_type: 'unsupported_response_type',
  scope: 'invalid_scope',
};

export function readRequest(requester: Requester, query: object): AuthorizationRequest | AuthorizationError {
  const { data, error } = AuthorizationQuery.safeParse(query);
  if (data) return { requester, scopes: scopesNamed(data.scope), codeChallenge: data.code_challenge };
  const [{ path, message }] = error.issues as [z.core.$ZodIssue];
  return { requester, error: ERROR_OF_PARAMETER[String(path[0])] ?? 'invalid_request', description: message };
}
