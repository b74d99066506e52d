// `npm run typecheck` holds this file: each declaration that is marked must fail to compile.
import { z } from 'zod';
import type { Caller } from '../../src/accounts/auth/caller.js';
import { Query } from '../../src/accounts/operation.js';

const count = { route: 'GET count', output: z.int(), description: 'Counts.' } as const;

export class Declarations {
  @Query({ ...count, access: 'read', args: { from: z.int() } })
  sound({ from }: { from: number }, _caller: Caller, _address: string): number {
    return from;
  }

  // @ts-expect-error It names no permission.
  @Query(count)
  unguarded(): number {
    return 1;
  }

  // @ts-expect-error A viewer may have no token.
  @Query({ ...count, access: 'viewer' })
  needsACaller(_caller: Caller): number {
    return 1;
  }

  // @ts-expect-error The argument may be left out.
  @Query({ ...count, access: 'read', args: { from: z.int().nullish() } })
  needsItsArgument({ from }: { from: number }): number {
    return from;
  }

  // @ts-expect-error The output is not nullable.
  @Query({ ...count, access: 'read' })
  returnsNull(): number | null {
    return null;
  }
}
