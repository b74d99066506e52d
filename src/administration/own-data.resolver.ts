import { Resolver } from '@nestjs/graphql';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { Done, GraphMutation, GraphQuery, Input } from '../platform/api/graphql/decorators.js';
import { Address } from '../platform/api/http/request.js';
import { Closer } from './closer.js';
import { Exporter } from './exporter.js';
import { AccountExport, CloseAccountInput } from './own-data.shapes.js';

@Resolver()
export class OwnDataResolver {
  constructor(
    private readonly exporter: Exporter,
    private readonly closer: Closer,
  ) {}

  @Access('account')
  @GraphQuery(AccountExport, "The caller's data, as one versioned document. `GET /api/v1/me/export` streams the same.")
  accountExport(@Who() caller: Caller): Promise<object> {
    return this.exporter.document(caller);
  }

  @Access('account')
  @GraphMutation(Done, 'Closes the account for good, conceding its running matches. CONFLICT for the last admin.')
  closeAccount(
    @Who() caller: Caller,
    @Input(CloseAccountInput) input: CloseAccountInput,
    @Address() address: string,
  ): Promise<true> {
    return this.closer.close(caller, input.password, address);
  }
}
