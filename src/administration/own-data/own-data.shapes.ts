import { z } from 'zod';
import { CurrentPassword } from '../../accounts/account.shapes.js';
import { inputShape } from '../../platform/api/shapes.js';

export const AccountExport = z.unknown();

export const CloseAccountInput = inputShape('CloseAccountInput', 'The confirmation of a closure.', {
  password: CurrentPassword,
});
export type CloseAccountInput = z.infer<typeof CloseAccountInput>;
