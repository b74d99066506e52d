import { z } from 'zod';
import { Host, SoughtName } from '../../accounts/account.shapes.js';
import { connection, PageArgs } from '../../platform/api/paging.js';
import { DateTime, shape } from '../../platform/api/shapes.js';

export const MAX_LISTED = 1000;

export const ListedHost = shape('ListedHost', 'A Host whom the caller follows or has muted. They are not told.', {
  host: Host,
  since: DateTime.describe('Since when.'),
});
export type ListedHost = z.infer<typeof ListedHost>;

export const ListedHostConnection = connection('ListedHost', ListedHost, 'One page of Hosts, newest first.');

export const HostListArgs = PageArgs.extend({ username: SoughtName.nullish().describe('Only the Host of this name.') });
export type HostListArgs = z.infer<typeof HostListArgs>;
