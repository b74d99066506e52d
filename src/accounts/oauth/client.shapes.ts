import { z } from 'zod';
import { DateTime, Id, inputShape, line, shape } from '../../platform/api/shapes.js';
import { LOOPBACK_HOSTS } from './redirect-uris.js';

/** A scheme with a dot is an app's own (RFC 8252), and cannot be one that a browser runs, such as `javascript:`. */
function isSafeToSendCodesTo(uri: string): boolean {
  const url = URL.parse(uri);
  if (url === null || url.username || url.password) return false;
  if (url.protocol === 'http:') return LOOPBACK_HOSTS.includes(url.hostname);
  return url.protocol === 'https:' || url.protocol.includes('.');
}

const RedirectUri = z
  .string()
  .trim()
  .max(500)
  .regex(/^[!"$-~]+$/, { error: 'Use only ASCII, with no space and no #fragment', abort: true })
  .refine(
    isSafeToSendCodesTo,
    'Use an https: address, an http: address on loopback or a scheme such as com.example.app:, with no name or password',
  );

export const OAuthClient = shape('OAuthClient', 'A program that may ask Hosts for access. It has no secret.', {
  id: Id.describe('Its `client_id`.'),
  name: z.string().describe("Shown on the consent page, beside its owner's."),
  redirectUris: z.array(z.string()).describe('Where a Host may be sent back to.'),
  createdAt: DateTime.describe('When it was registered.'),
});
export type OAuthClient = z.infer<typeof OAuthClient>;

export const OAuthClients = z.array(OAuthClient);

export const CreateOAuthClientInput = inputShape('CreateOAuthClientInput', 'An OAuth client to register.', {
  name: line(60).describe('What Hosts know it as, in at most 60 characters.'),
  redirectUris: z
    .array(RedirectUri)
    .min(1, 'Give at least one')
    .max(10)
    .describe(
      "1 to 10 addresses, each matched exactly but for a loopback port: `https:`, `http:` on loopback, or an app's scheme with a dot.",
    ),
});
export type CreateOAuthClientInput = z.infer<typeof CreateOAuthClientInput>;
