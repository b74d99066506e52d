import type { Queryable } from '../../platform/database/database.js';
import type { NoticeKind } from '../notices/notice.js';
import type { MailMessage } from './mailer.js';
import { ONE_CLICK_PATH } from './one-click-unsubscribe.js';

export interface Recipient {
  readonly username: string;
  readonly address: string;
  readonly kinds: NoticeKind[];
  readonly digest: boolean;
  readonly unsubscribeToken: string;
}

/** Null unless the Host has a verified address. */
export async function recipientOf(accountId: string, db: Queryable): Promise<Recipient | null> {
  const choice = await db.prisma.mailChoice.findUnique({
    where: { accountId },
    include: { account: { select: { username: true, email: true, emailVerifiedAt: true } } },
  });
  if (!choice?.account.email || !choice.account.emailVerifiedAt) return null;
  const { account, kinds, digest, unsubscribeToken } = choice;
  return { ...account, address: choice.account.email, kinds: kinds as NoticeKind[], digest, unsubscribeToken };
}

/** A mail of notices, with the ways to stop them. `id` keeps a retry from showing twice. */
export function addressed(
  { username, address, unsubscribeToken: token }: Recipient,
  { id, subject, paragraphs }: Pick<MailMessage, 'subject' | 'paragraphs'> & { id: string },
  publicUrl: string,
): MailMessage {
  return {
    to: address,
    subject,
    messageId: `<${id}@${new URL(publicUrl).hostname}>`,
    paragraphs: [
      ...paragraphs,
      `-- \nChoose which notices ${username} gets: ${publicUrl}/settings\n` +
        `Stop them all: ${publicUrl}/unsubscribe#${token}`,
    ],
    headers: {
      // Left unfolded: some providers miss an address that starts on the next line.
      'List-Unsubscribe': {
        prepared: true,
        value: `<${new URL(`${publicUrl}${ONE_CLICK_PATH}?token=${token}`).href}>`,
      },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}
