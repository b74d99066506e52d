import { z } from 'zod';
import { Host } from '../../accounts/account.shapes.js';
import { connection } from '../../platform/api/paging.js';
import { DateTime, shape } from '../../platform/api/shapes.js';

export const MAX_BLOCKS = 1000;

export const BlockedHost = shape('BlockedHost', 'A Host with whom the caller will start no match.', {
  host: Host,
  since: DateTime.describe('When the caller blocked them.'),
});
export type BlockedHost = z.infer<typeof BlockedHost>;

export const BlockedHostConnection = connection('BlockedHost', BlockedHost, 'One page of blocks, newest first.');
