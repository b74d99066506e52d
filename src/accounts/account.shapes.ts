import { z } from 'zod';
import { DateTime, enumShape, Id, inputShape, line, shape } from '../platform/api/shapes.js';

export const Username = z
  .string()
  .regex(/^[\w-]{3,24}$/, 'Use 3 to 24 ASCII letters, digits, - or _')
  .describe('3 to 24 ASCII letters, digits, `-` or `_`. Letter case is shown, but never tells two names apart.');

/** A name to look for. One that nobody could have is simply not found. */
export const SoughtName = z.string().max(100).describe('A username, in any letter case.');

export const NewPassword = z
  .string()
  .min(8, 'Use at least 8 characters')
  .max(256, 'Use at most 256 characters')
  .describe('8 to 256 characters.');

export const CurrentPassword = z.string().max(256).describe("The account's password.");

export const MailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email('Write a whole mail address, such as name@example.org'))
  .describe('A mail address. Letter case does not matter.');

export const Host = shape('Host', 'What anyone may know of a player.', {
  id: Id,
  username: z.string().describe('A closed account has a placeholder.'),
});
export type Host = z.infer<typeof Host>;

export const Role = enumShape('Role', 'What an account may do beyond playing. No role sees a Hand.', {
  ADMIN: 'Everything: the catalogue, roles, moderating and aborting matches.',
  EDITOR: 'Cards only: drafting and playtesting them.',
  MODERATOR: 'Conduct only: reports, removing what was written, and warning, muting and suspending Hosts.',
});
export type Role = z.infer<typeof Role>;

/** Holding one gives its matches, Hands included, so it goes to nobody but its owner. */
export const Account = shape('Account', "The caller's own account.", {
  host: Host,
  roles: z.array(Role).describe('Empty for an ordinary player.'),
});
export type Account = z.infer<typeof Account>;

export const Session = shape('Session', 'A sign-in.', {
  token: z.string().describe('Send it as `Authorization: Bearer <token>`. It lapses after 90 days unused.'),
  account: Account,
});
export type Session = z.infer<typeof Session>;

const Device = line(60)
  .nullish()
  .describe('What to call this sign-in in the list of tokens, such as "Firefox on Android".');

export const RegisterInput = inputShape('RegisterInput', 'A new account.', {
  username: Username,
  password: NewPassword,
  email: MailAddress.nullish().describe('For notices and password resets, once it is verified.'),
  invitation: z.string().trim().max(200).nullish().describe('Its code, where `signUpMode` is INVITATION.'),
  device: Device,
});
export type RegisterInput = z.infer<typeof RegisterInput>;

export const LoginInput = inputShape('LoginInput', 'Who is signing in.', {
  username: SoughtName,
  password: CurrentPassword,
  device: Device,
});
export type LoginInput = z.infer<typeof LoginInput>;

export const ChangePasswordInput = inputShape('ChangePasswordInput', 'The old password and the new.', {
  currentPassword: CurrentPassword,
  newPassword: NewPassword,
});
export type ChangePasswordInput = z.infer<typeof ChangePasswordInput>;

export const Scope = enumShape('Scope', 'What a token may do. None covers the password, mail, webhooks or tokens.', {
  READ: "Read the account's matches, Hands included, its challenges and its decks.",
  PLAY: 'Challenge, play and take vacation. It includes `READ`.',
  DECKS: 'Save and delete decks. It does not include `READ`.',
  ADMIN: "Use the account's roles.",
  COMMUNITY: 'Share decks and run tournaments. With `PLAY`, enter and leave them.',
  CLUBS: 'Read, join and run clubs, and follow Hosts.',
  CHAT: 'Read and write messages, mute Hosts and report them.',
});
export type Scope = z.infer<typeof Scope>;

export const Token = shape('Token', 'A way into an account. Its secret is shown only when it is made.', {
  id: Id,
  kind: enumShape('TokenKind', 'How a token was made.', {
    SESSION: 'By signing in with the password. It may do anything.',
    PERSONAL: 'By its owner, for a program of their own.',
    OAUTH: 'By consent to a third-party client.',
  }),
  name: z
    .string()
    .nullable()
    .describe("Its owner's name for it, or its OAuth client's. For a session, its device if one was given."),
  current: z.boolean().describe('Whether this request was made with it.'),
  used: z.boolean().describe('False until a request is made with it. Signing in counts.'),
  scopes: z.array(Scope).describe('What it may do.'),
  createdAt: DateTime.describe('When it was made.'),
  lastUsedAt: DateTime.describe(
    'To within an hour; when it was made, if it has not been used. It lapses 90 days after this.',
  ),
});
export type Token = z.infer<typeof Token>;
