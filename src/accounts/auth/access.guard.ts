import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { PERMISSION } from '../../platform/api/http/permission.js';
import { requestOf } from '../../platform/api/http/request.js';
import { whyForbidden, type Permission } from './access.js';
import { BearerStrategy } from './bearer.strategy.js';
import type { AuthenticatedRequest } from './caller.js';

/** The one guard, for GraphQL and REST alike. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly bearer: BearerStrategy,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const permission = this.reflector.getAllAndOverride<Permission | undefined>(PERMISSION, [
      context.getHandler(),
      context.getClass(),
    ]);
    if (permission === undefined) throw new Error(`${context.getHandler().name} has no @Access.`);
    if (permission === 'anyone') return true;

    const request: AuthenticatedRequest = requestOf(context);
    request.caller = await this.bearer.callerOf(request);
    const refusal = whyForbidden(request.caller, permission);
    if (refusal) throw refusal;
    return true;
  }
}
