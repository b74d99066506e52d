import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Done } from '../../platform/api/shapes.js';
import { AccountClosure } from './account-closure.js';
import { AccountExporter } from './account-exporter.js';
import { AccountExport, CloseAccountInput } from './own-data.shapes.js';

@Operations('Accounts')
export class OwnDataOperations {
  constructor(
    private readonly exporter: AccountExporter,
    private readonly closure: AccountClosure,
  ) {}

  @Query({
    access: 'account',
    route: null,
    output: AccountExport,
    description: "The caller's data, as one versioned document. `GET /api/v1/me/export` streams the same.",
  })
  accountExport(caller: Caller): Promise<object> {
    return this.exporter.document(caller);
  }

  @Mutation({
    access: 'account',
    route: 'POST me/close',
    input: CloseAccountInput,
    output: Done,
    description: 'Closes the account for good, conceding its running matches. CONFLICT for the last admin.',
  })
  closeAccount(input: CloseAccountInput, caller: Caller, address: string): Promise<true> {
    return this.closure.close(caller, input.password, address);
  }
}
