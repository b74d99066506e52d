import { z } from 'zod';
import { connection } from '../../platform/api/paging.js';
import { DateTime, enumShape, Id, inputShape, line, shape } from '../../platform/api/shapes.js';

export const SignUpMode = enumShape('SignUpMode', 'Who may make an account.', {
  OPEN: 'Anyone.',
  INVITATION: "Whoever has the code of an admin's invitation.",
  CLOSED: 'Nobody.',
});
export type SignUpMode = z.infer<typeof SignUpMode>;

export const Invitation = shape('Invitation', 'Lets people sign up. Its code is shown only when it is made.', {
  id: Id,
  label: z.string().describe('Whom it is for.'),
  usesLeft: z.int().describe('How many more accounts it can make.'),
  expiresAt: DateTime.describe('When it stops working.'),
});
export type Invitation = z.infer<typeof Invitation>;

export const InvitationConnection = connection('Invitation', Invitation, 'One page of invitations, newest first.');

export const NewInvitation = shape('NewInvitation', 'An invitation, with its code.', {
  ...Invitation.shape,
  code: z.string().describe('To give to `register`.'),
  link: z.string().describe('The page that signs up with it.'),
});
export type NewInvitation = z.infer<typeof NewInvitation>;

export const CreateInvitationInput = inputShape('CreateInvitationInput', 'An invitation to make.', {
  label: line(60).describe('Whom it is for. Only admins see it.'),
  uses: z.int().min(1).max(1000).nullish().describe('How many accounts it can make: 1 unless given.'),
  days: z.int().min(1).max(365).nullish().describe('For how long it works: 14 unless given.'),
});
export type CreateInvitationInput = z.infer<typeof CreateInvitationInput>;
