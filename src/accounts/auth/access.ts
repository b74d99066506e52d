import { applyDecorators, SetMetadata } from '@nestjs/common';
import { Extensions } from '@nestjs/graphql';
import { ApiExtension, ApiSecurity } from '@nestjs/swagger';
import { PERMISSION } from '../../platform/api/http/permission.js';
import { ApiError, BearerError } from '../../platform/errors.js';
import type { Role, Scope } from '../account.shapes.js';
import type { Caller, AuthenticatedRequest } from './caller.js';

interface Requirements {
  /** Whether a request without a token is let in. */
  readonly anonymous?: true;
  readonly signedIn?: true;
  /** Any one of these. */
  readonly scopes?: readonly [Scope, ...Scope[]];
  /** Any one of these. */
  readonly roles?: readonly Role[];
}

const REQUIREMENTS = {
  /** The answer is the same for everyone, so a token is not even read. */
  anyone: { anonymous: true },
  /** Anyone, but a token may show more. */
  viewer: { anonymous: true, scopes: ['READ', 'PLAY'] },
  /** Anyone, with a token of any scope or without. The operation asks `holderOf` what more it may show. */
  visitor: { anonymous: true },
  'any-token': {},
  read: { scopes: ['READ', 'PLAY'] },
  play: { scopes: ['PLAY'] },
  decks: { scopes: ['DECKS'] },
  community: { scopes: ['COMMUNITY'] },
  clubs: { scopes: ['CLUBS'] },
  chat: { scopes: ['CHAT'] },
  /** Whatever could hand the account, or its Hands, to someone else for good. */
  account: { signedIn: true },
  'edit-cards': { scopes: ['ADMIN'], roles: ['ADMIN', 'EDITOR'] },
  moderate: { scopes: ['ADMIN'], roles: ['ADMIN', 'MODERATOR'] },
  administer: { scopes: ['ADMIN'], roles: ['ADMIN'] },
} as const satisfies Record<string, Requirements>;

export type Permission = keyof typeof REQUIREMENTS;

/** Names who may call a route, query, mutation or subscription. One without it is refused to everyone. */
export function Access(permission: Permission): MethodDecorator {
  const { anonymous, scopes }: Requirements = REQUIREMENTS[permission];
  return applyDecorators(
    SetMetadata(PERMISSION, permission),
    Extensions({ permission }),
    ApiExtension('x-permission', permission),
    ...(anonymous ? [ApiSecurity({})] : []),
    ...(permission === 'anyone' ? [] : [ApiSecurity('bearer')]),
    ...(scopes ?? []).map((scope) => ApiSecurity('oauth', [scope.toLowerCase()])),
  );
}

/** Why `caller` lacks a permission, or null if they have it. */
export function whyForbidden(caller: Caller | null, permission: Permission): ApiError | null {
  const { anonymous, signedIn, scopes, roles }: Requirements = REQUIREMENTS[permission];
  if (caller === null) {
    return anonymous ? null : new ApiError('UNAUTHENTICATED', 'Sign in, and send "Authorization: Bearer <token>".');
  }
  if (roles && !roles.some((role) => caller.roles.includes(role))) {
    return new ApiError('FORBIDDEN', `This needs the role ${roles.join(' or ')}.`);
  }
  if (signedIn && !caller.signedIn) {
    return new ApiError('FORBIDDEN', 'This needs a sign-in with the password; no scope covers it.');
  }
  // A sign-in has every scope, even one that is newer than it is.
  if (scopes && !caller.signedIn && !scopes.some((scope) => caller.scopes.includes(scope))) {
    return new BearerError(`This needs a token with the scope ${scopes[0]}.`, scopes[0].toLowerCase());
  }
  return null;
}

/** For a permission that an operation needs besides the one that it declares. */
export function requirePermission(caller: Caller, permission: Permission): void {
  const refusal = whyForbidden(caller, permission);
  if (refusal) throw refusal;
}

/** The roles of which a permission needs one. */
export function rolesFor(permission: Permission): Role[] {
  const { roles = [] }: Requirements = REQUIREMENTS[permission];
  return [...roles];
}

/** The caller, if they have the permission. */
export function holderOf(caller: Caller | null, permission: Permission): Caller | null {
  return whyForbidden(caller, permission) ? null : caller;
}

/** For a field, which no guard runs for: the request's caller, if their token may read what is theirs. */
export function readerOf({ caller = null }: AuthenticatedRequest): Caller | null {
  return holderOf(caller, 'read');
}
