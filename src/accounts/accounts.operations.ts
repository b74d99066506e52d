import { Done } from '../platform/api/shapes.js';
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
import { accountOf, type Caller } from './auth/caller.js';
import { HostsService, MAX_HOSTS_FOUND } from './hosts.service.js';
import { Mutation, Operations, Query } from './operation.js';

@Operations('Accounts')
export class AccountsOperations {
  constructor(
    private readonly accounts: AccountsService,
    private readonly hosts: HostsService,
  ) {}

  @Query({
    access: 'viewer',
    route: 'GET me',
    output: Account.nullable(),
    description: "The caller's account; null without a token.",
    rest: { access: 'read', description: "The caller's account." },
  })
  me(caller: Caller | null): Account | null {
    return caller && accountOf(caller);
  }

  @Query({
    access: 'anyone',
    route: 'GET hosts/:username',
    args: { username: SoughtName },
    output: Host.nullable(),
    description: 'A player, by name.',
  })
  host({ username }: { username: string }): Promise<Host | null> {
    return this.hosts.findByName(username);
  }

  @Query({
    access: 'read',
    route: 'GET hosts',
    args: { text: SoughtName.trim().min(1).describe('Any part of a username, in any letter case.') },
    output: Host.array(),
    description: `Up to ${MAX_HOSTS_FOUND} players whose names contain the text, those that begin with it first.`,
  })
  searchHosts({ text }: { text: string }): Promise<Host[]> {
    return this.hosts.search(text);
  }

  @Mutation({
    access: 'anyone',
    route: 'POST accounts',
    input: RegisterInput,
    output: Session,
    description: 'Makes an account, and signs it in.',
    rest: { status: 201 },
  })
  register(input: RegisterInput, address: string): Promise<Session> {
    return this.accounts.signUp(input, address);
  }

  @Mutation({
    access: 'anyone',
    route: 'POST sessions',
    input: LoginInput,
    output: Session,
    description: 'Signs in. After 10 wrong passwords in 15 minutes it is RATE_LIMITED.',
    rest: { status: 201 },
  })
  login(input: LoginInput, address: string): Promise<Session> {
    return this.accounts.signIn(input, address);
  }

  @Mutation({
    access: 'any-token',
    route: 'DELETE sessions/current',
    output: Done,
    description: 'Revokes the token that this request was made with.',
  })
  logout(caller: Caller): Promise<true> {
    return this.accounts.signOut(caller);
  }

  @Mutation({
    access: 'account',
    route: 'PUT me/password',
    input: ChangePasswordInput,
    output: Done,
    description: "Changes the password, and revokes all the account's other tokens.",
  })
  changePassword(input: ChangePasswordInput, caller: Caller, address: string): Promise<true> {
    return this.accounts.changePassword(caller, input, address);
  }
}
