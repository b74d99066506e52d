import { Delete, Get, Post } from '@nestjs/common';
import { PageArgs, type Page } from '../platform/api/paging.js';
import { Answers, AnswersNothing, JsonBody, PathParam, QueryParams, RestController } from '../platform/api/rest/decorators.js';
import { Access } from './access.js';
import type { Token } from './account.shapes.js';
import { Who, type Caller } from './caller.js';
import { CreateTokenInput, NewToken, TokenConnection } from './token.shapes.js';
import { TokensService } from './tokens.service.js';

@RestController('Delegated access')
export class TokensController {
  constructor(private readonly service: TokensService) {}

  @Access('account')
  @Get('me/tokens')
  @Answers(TokenConnection, "List the caller's sessions, personal tokens and OAuth grants, newest first")
  tokens(@Who() caller: Caller, @QueryParams(PageArgs) args: PageArgs): Promise<Page<Token>> {
    return this.service.list(caller, args);
  }

  @Access('account')
  @Post('me/tokens')
  @Answers(NewToken, 'Make a personal token', 201)
  createToken(@Who() caller: Caller, @JsonBody(CreateTokenInput) input: CreateTokenInput): Promise<NewToken> {
    return this.service.create(caller, input);
  }

  @Access('account')
  @Delete('me/tokens/:id')
  @AnswersNothing("Revoke one of the caller's tokens, of any kind")
  async revokeToken(@Who() caller: Caller, @PathParam('id') id: string): Promise<void> {
    await this.service.revoke(caller, id);
  }
}
