import { Delete, Get, Post, Put } from '@nestjs/common';
import { Address } from '../platform/api/http/request.js';
import { Answers, AnswersNothing, JsonBody, PathParam, RestController } from '../platform/api/rest/decorators.js';
import { Access } from './access.js';
import {
  Account,
  ChangePasswordInput,
  Host,
  LoginInput,
  RegisterInput,
  Session,
  SoughtName,
} from './account.shapes.js';
import { AccountsService } from './accounts.service.js';
import { accountOf, Who, type Caller } from './caller.js';
import { Hosts } from './hosts.js';

@RestController('Accounts')
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly hosts: Hosts,
  ) {}

  @Access('read')
  @Get('me')
  @Answers(Account, "Read the caller's account")
  me(@Who() caller: Caller): Account {
    return accountOf(caller);
  }

  @Access('anyone')
  @Get('hosts/:username')
  @Answers(Host, 'Find a player by name')
  host(@PathParam('username', SoughtName) username: string): Promise<Host | null> {
    return this.hosts.named(username);
  }

  @Access('anyone')
  @Post('accounts')
  @Answers(Session, 'Make an account, and sign it in', 201)
  register(@JsonBody(RegisterInput) input: RegisterInput, @Address() address: string): Promise<Session> {
    return this.accounts.signUp(input, address);
  }

  @Access('anyone')
  @Post('sessions')
  @Answers(Session, 'Sign in', 201)
  login(@JsonBody(LoginInput) input: LoginInput, @Address() address: string): Promise<Session> {
    return this.accounts.signIn(input, address);
  }

  @Access('any-token')
  @Delete('sessions/current')
  @AnswersNothing('Revoke the token that this request was made with')
  async logout(@Who() caller: Caller): Promise<void> {
    await this.accounts.signOut(caller);
  }

  @Access('account')
  @Put('me/password')
  @AnswersNothing("Change the password, and revoke all the account's other tokens")
  async changePassword(
    @Who() caller: Caller,
    @JsonBody(ChangePasswordInput) input: ChangePasswordInput,
    @Address() address: string,
  ): Promise<void> {
    await this.accounts.changePassword(caller, input, address);
  }
}
