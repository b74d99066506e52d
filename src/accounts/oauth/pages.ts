import { escapeHtml } from '../../platform/api/pages/escape-html.js';
import { createHash } from 'node:crypto';
import type { Scope } from '../account.shapes.js';
import type { Requester, AuthorizationRequest } from './authorization-request.js';

export const SCOPE_DESCRIPTIONS: Record<Scope, string> = {
  READ: 'See your matches, including your Hands, and your challenges and decks',
  PLAY: 'See your matches, including your Hands, and challenge, play, concede and take vacation as you',
  DECKS: 'Save and delete your decks',
  COMMUNITY: 'Share your decks, and run and enter tournaments in your name',
  CLUBS: 'See, join, leave and run your clubs, and follow Hosts',
  CHAT: 'Read your messages, and write, mute and report in your name',
  ADMIN: 'Use any admin, editor or moderator role that you hold',
};

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  main { max-width: 30rem; margin: 3rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  h1 { font-size: 1.4rem; }
  label, input { display: block; box-sizing: border-box; width: 100%; }
  input, button { margin-bottom: 1rem; padding: 0.5rem 1rem; font: inherit; }
  [role=alert] { padding-left: 1rem; border-left: 0.25rem solid #d33; }`;

/** No script, no frame, and nothing loaded. `form-action` is left out, since browsers also apply it to the redirect. */
export const PAGE_POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The form has no action, so it is posted to the address of the page, with the client's request in it. */
export function consentPage({ requester, scopes }: AuthorizationRequest, error?: string, username = ''): string {
  return page(`
    <h1>Let <bdi>${escapeHtml(requester.name)}</bdi> use your System account?</h1>
    <p>It was registered by the Host <strong>${escapeHtml(requester.owner)}</strong>, and nobody has checked it.
    You will be sent on to <strong>${escapeHtml(destinationOf(requester))}</strong>.</p>
    <p>It asks to:</p>
    <ul>${scopes.map((scope) => `<li>${SCOPE_DESCRIPTIONS[scope]}</li>`).join('')}</ul>
    <p>It will not learn your password, and you can revoke its token at any time.</p>
    ${error ? `<p role="alert">${escapeHtml(error)}</p>` : ''}
    <form method="post">
      <label>Name <input name="username" value="${escapeHtml(username)}" autocomplete="username" autocapitalize="none" required></label>
      <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
      <button name="decision" value="allow">Allow</button>
      <button name="decision" value="deny" formnovalidate>Deny</button>
    </form>
    <p><a href="/" target="_blank">Make an account</a> or <a href="/reset-password" target="_blank">reset your
    password</a> in a new tab, and then come back here.</p>`);
}

/**
 * Anyone can register a client, so an error is shown and not redirected: that would make this server an open
 * redirector.
 */
export function errorPage(description: string, back?: { requester: Requester; href: string }): string {
  return page(`
    <h1>This program has not asked for access properly</h1>
    <p>Nothing has been shared. Its author needs to know this:</p>
    <p role="alert">${escapeHtml(description)}</p>
    ${back ? `<p><a href="${escapeHtml(back.href)}">Go back to ${escapeHtml(destinationOf(back.requester))}</a></p>` : ''}`);
}

function page(content: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>System: allow access</title>
<style>${STYLE}</style>
<main>${content}
</main>
</html>`;
}

/** With an app's own scheme, what looks like a host says nothing of where the code goes. */
function destinationOf({ redirectUri }: Requester): string {
  const { protocol, host } = new URL(redirectUri);
  return protocol.includes('.') ? `the app ${protocol.slice(0, -1)}` : host;
}
