import { Resolver } from '@nestjs/graphql';
import { Arg, Arguments, Done, GraphMutation, GraphQuery, Input } from '../platform/api/graphql/decorators.js';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Id } from '../platform/api/shapes.js';
import { Access } from './access.js';
import type { Token } from './account.shapes.js';
import { Who, type Caller } from './caller.js';
import { CreateTokenInput, NewToken, TokenConnection } from './token.shapes.js';
import { TokensService } from './tokens.service.js';

@Resolver()
export class TokensResolver {
  constructor(private readonly service: TokensService) {}

  @Access('account')
  @GraphQuery(TokenConnection, "The caller's sessions, personal tokens and OAuth grants, newest first.")
  tokens(@Who() caller: Caller, @Arguments(PageArgs) args: PageArgs): Promise<Page<Token>> {
    return this.service.list(caller, args);
  }

  @Access('account')
  @GraphMutation(NewToken, 'Makes a personal token. An account may have 50.')
  createToken(@Who() caller: Caller, @Input(CreateTokenInput) input: CreateTokenInput): Promise<NewToken> {
    return this.service.create(caller, input);
  }

  @Access('account')
  @GraphMutation(Done, "Revokes one of the caller's tokens, of any kind.")
  revokeToken(@Who() caller: Caller, @Arg('id', Id) id: string): Promise<true> {
    return this.service.revoke(caller, id);
  }
}
