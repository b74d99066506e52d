import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done, Id } from '../../platform/api/shapes.js';
import type { Token } from '../account.shapes.js';
import type { Caller } from '../auth/caller.js';
import { Mutation, Operations, Query } from '../operation.js';
import { CreateTokenInput, NewToken, TokenConnection } from './token.shapes.js';
import { TokensService } from './tokens.service.js';

@Operations('Delegated access')
export class TokensOperations {
  constructor(private readonly service: TokensService) {}

  @Query({
    access: 'account',
    route: 'GET me/tokens',
    args: PageArgs,
    output: TokenConnection,
    description: "The caller's sessions, personal tokens and OAuth grants, newest first.",
  })
  tokens(args: PageArgs, caller: Caller): Promise<Page<Token>> {
    return this.service.list(caller, args);
  }

  @Mutation({
    access: 'account',
    route: 'POST me/tokens',
    input: CreateTokenInput,
    output: NewToken,
    description: 'Makes a personal token. An account may have 50.',
    rest: { status: 201 },
  })
  createToken(input: CreateTokenInput, caller: Caller): Promise<NewToken> {
    return this.service.create(caller, input);
  }

  @Mutation({
    access: 'account',
    route: 'DELETE me/tokens/:id',
    args: { id: Id },
    output: Done,
    description:
      "Revokes one of the caller's tokens, of any kind. An OAuth client loses all that the caller has given it.",
  })
  revokeToken({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.service.revoke(caller, id);
  }
}
