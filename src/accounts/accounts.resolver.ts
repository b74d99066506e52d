import { Resolver } from '@nestjs/graphql';
import { Arg, Done, GraphMutation, GraphQuery, Input } from '../platform/api/graphql/decorators.js';
import { Address } from '../platform/api/http/request.js';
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

@Resolver()
export class AccountsResolver {
  constructor(
    private readonly accounts: AccountsService,
    private readonly hosts: Hosts,
  ) {}

  @Access('viewer')
  @GraphQuery(Account.nullable(), "The caller's account; null without a token.")
  me(@Who() caller: Caller | null): Account | null {
    return caller && accountOf(caller);
  }

  @Access('anyone')
  @GraphQuery(Host.nullable(), 'A player, by name.')
  host(@Arg('username', SoughtName) username: string): Promise<Host | null> {
    return this.hosts.named(username);
  }

  @Access('anyone')
  @GraphMutation(Session, 'Makes an account, and signs it in.')
  register(@Input(RegisterInput) input: RegisterInput, @Address() address: string): Promise<Session> {
    return this.accounts.signUp(input, address);
  }

  @Access('anyone')
  @GraphMutation(Session, 'Signs in. After 10 wrong passwords in 15 minutes it is RATE_LIMITED.')
  login(@Input(LoginInput) input: LoginInput, @Address() address: string): Promise<Session> {
    return this.accounts.signIn(input, address);
  }

  @Access('any-token')
  @GraphMutation(Done, 'Revokes the token that this request was made with.')
  logout(@Who() caller: Caller): Promise<true> {
    return this.accounts.signOut(caller);
  }

  @Access('account')
  @GraphMutation(Done, "Changes the password, and revokes all the account's other tokens.")
  changePassword(
    @Who() caller: Caller,
    @Input(ChangePasswordInput) input: ChangePasswordInput,
    @Address() address: string,
  ): Promise<true> {
    return this.accounts.changePassword(caller, input, address);
  }
}
