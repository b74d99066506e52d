import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { requestOf, type ApiRequest } from '../../platform/api/http/request.js';
import type { Account, Host, Role, Scope } from '../account.shapes.js';

/** Who is behind a request, and by which token. */
export interface Caller extends Host {
  readonly roles: Role[];
  readonly tokenId: string;
  readonly scopes: readonly Scope[];
  /** Whether the token came from the password, not from delegation. */
  readonly signedIn: boolean;
}

export interface AuthenticatedRequest extends ApiRequest {
  authentication?: Promise<Caller | null>;
  caller?: Caller | null;
}

/** The caller that `@Access` has let in; null where it let in an anonymous one. */
export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => (requestOf(context) as AuthenticatedRequest).caller ?? null,
);

export function accountOf({ id, username, roles }: Host & { roles: string[] }): Account {
  return { host: { id, username }, roles: roles as Role[] };
}
