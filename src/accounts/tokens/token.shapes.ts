import { z } from 'zod';
import { connection } from '../../platform/api/paging.js';
import { inputShape, line, shape } from '../../platform/api/shapes.js';
import { Scope, Token } from '../account.shapes.js';

export const TokenConnection = connection('Token', Token);

export const CreateTokenInput = inputShape('CreateTokenInput', 'A personal token to make.', {
  name: line(60).describe('What it is for, in at most 60 characters.'),
  scopes: z.array(Scope).min(1, 'Give at least one scope').max(20).describe('What it may do: at least one scope.'),
});
export type CreateTokenInput = z.infer<typeof CreateTokenInput>;

export const NewToken = shape('NewToken', 'A personal token that has just been made.', {
  secret: z.string().describe('Send it as `Authorization: Bearer <secret>`. It is never shown again.'),
  token: Token,
});
export type NewToken = z.infer<typeof NewToken>;
