import { z } from 'zod';
import { CurrentPassword, MailAddress, NewPassword } from '../../accounts/account.shapes.js';
import { inputShape, shape } from '../../platform/api/shapes.js';
import { NoticeKind, NoticeKinds } from '../notices/notice.js';

const LinkToken = z.string().trim().max(200).describe('What follows the `#` in the link that was mailed.');

export const MailSettings = shape('MailSettings', 'How the caller is reached by mail.', {
  available: z.boolean().describe('Whether this server sends mail at all.'),
  address: z.string().nullable().describe('In lower case.'),
  verified: z.boolean().describe('Until it is, the address gets no notices and cannot reset the password.'),
  kinds: z.array(NoticeKind).describe('The notices to mail: at first, all of them.'),
  digest: z.boolean().describe('Whether they come as one mail a day. A warning of low time still comes at once.'),
});
export type MailSettings = z.infer<typeof MailSettings>;

export const MailService = shape('MailService', "What anyone may know of a server's mail.", {
  available: MailSettings.shape.available,
});
export type MailService = z.infer<typeof MailService>;

export const MailKindsInput = inputShape('MailKindsInput', 'Which notices to mail.', {
  kinds: NoticeKinds.describe('Empty for none.'),
  digest: z.boolean().nullish().describe('Whether they come as one mail a day. Left out, it stays as it is.'),
});
export type MailKindsInput = z.infer<typeof MailKindsInput>;

export const ChangeMailAddressInput = inputShape('ChangeMailAddressInput', 'A new address, with the password.', {
  address: MailAddress.nullable().describe('Null removes the address.'),
  password: CurrentPassword,
});
export type ChangeMailAddressInput = z.infer<typeof ChangeMailAddressInput>;

export const MailTokenInput = inputShape('MailTokenInput', 'The token of a mailed link.', { token: LinkToken });
export type MailTokenInput = z.infer<typeof MailTokenInput>;

export const RequestPasswordResetInput = inputShape('RequestPasswordResetInput', 'Whose password is forgotten.', {
  nameOrAddress: z.string().trim().min(1).max(254).describe('A username or a verified address, in any letter case.'),
});
export type RequestPasswordResetInput = z.infer<typeof RequestPasswordResetInput>;

export const ResetPasswordInput = inputShape('ResetPasswordInput', 'A new password, with the token that allows it.', {
  token: LinkToken,
  newPassword: NewPassword,
});
export type ResetPasswordInput = z.infer<typeof ResetPasswordInput>;
