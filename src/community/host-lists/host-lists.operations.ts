import { SoughtName } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import type { Page } from '../../platform/api/paging.js';
import { Done } from '../../platform/api/shapes.js';
import { HostListArgs, ListedHost, ListedHostConnection } from './host-list.shapes.js';
import { HostListsService } from './host-lists.service.js';

const LIST = { args: HostListArgs, output: ListedHostConnection };
const ADD = { args: { username: SoughtName }, output: ListedHost };
const REMOVE = { args: { username: SoughtName }, output: Done };

@Operations('Following and muting')
export class HostListsOperations {
  constructor(private readonly lists: HostListsService) {}

  @Query({
    ...LIST,
    access: 'clubs',
    route: 'GET me/follows',
    description: 'The Hosts whom the caller follows. Name one in `createChallenge` to challenge them.',
  })
  followedHosts(args: HostListArgs, caller: Caller): Promise<Page<ListedHost>> {
    return this.lists.page(caller, 'FOLLOWED', args);
  }

  @Mutation({ ...ADD, access: 'clubs', route: 'PUT me/follows/:username', description: 'Follows a Host.' })
  followHost({ username }: { username: string }, caller: Caller): Promise<ListedHost> {
    return this.lists.add(caller, 'FOLLOWED', username);
  }

  @Mutation({
    ...REMOVE,
    access: 'clubs',
    route: 'DELETE me/follows/:username',
    description: 'Stops following a Host.',
  })
  unfollowHost({ username }: { username: string }, caller: Caller): Promise<true> {
    return this.lists.remove(caller, 'FOLLOWED', username);
  }

  @Query({ ...LIST, access: 'chat', route: 'GET me/mutes', description: 'The Hosts whom the caller has muted.' })
  mutedHosts(args: HostListArgs, caller: Caller): Promise<Page<ListedHost>> {
    return this.lists.page(caller, 'MUTED', args);
  }

  @Mutation({
    ...ADD,
    access: 'chat',
    route: 'PUT me/mutes/:username',
    description: "Hides a Host's messages from the caller in every room. The two can still play.",
  })
  muteHost({ username }: { username: string }, caller: Caller): Promise<ListedHost> {
    return this.lists.add(caller, 'MUTED', username);
  }

  @Mutation({
    ...REMOVE,
    access: 'chat',
    route: 'DELETE me/mutes/:username',
    description: "Shows a muted Host's messages again.",
  })
  unmuteHost({ username }: { username: string }, caller: Caller): Promise<true> {
    return this.lists.remove(caller, 'MUTED', username);
  }
}
