// A bot that uses only the public API. It needs a personal token with the PLAY scope.
//
//   SYSTEM_TOKEN=... node examples/bot.mjs        accepts challenges and plays its matches until it is stopped
//   SYSTEM_TOKEN=... node examples/bot.mjs NAME   also challenges NAME, and stops when that is settled
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

const { SYSTEM_URL = 'http://127.0.0.1:3000', SYSTEM_TOKEN } = process.env;
const [opponent] = process.argv.slice(2);
if (!SYSTEM_TOKEN) throw new Error('Set SYSTEM_TOKEN to a personal token with the PLAY scope.');

/** The whole strategy. `options` holds every legal action, so it needs no rule of the game. */
function choose({ upload, attack, block, free, pass }) {
  const affordable = upload.find(({ memoryAfter }) => memoryAfter >= 0);
  if (affordable) return { upload: { file: affordable.ref } };
  if (attack.length > 0) return { attack: { viruses: attack } };
  if (block) return { block: { antiVirus: block.antiViruses[0], viruses: [block.viruses[0]] } };
  return pass ? { pass } : { free: { virus: free[0] } };
}

/** Sends the same request again for as long as the server is away or busy. */
async function send(path, body) {
  const headers = { authorization: `Bearer ${SYSTEM_TOKEN}`, 'content-type': 'application/json' };
  const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  const url = `${SYSTEM_URL.replace(/\/$/, '')}/api/v1${path}`;
  for (;;) {
    const response = await fetch(url, request).catch(() => null);
    if (response?.ok) return response;
    if (response && response.status !== 429 && response.status < 502) {
      const { code, detail } = await response.json();
      throw Object.assign(new Error(detail), { code });
    }
    console.error(`${SYSTEM_URL} is away or busy. Waiting.`);
    await sleep(1000 * (response?.headers.get('retry-after') ?? 2));
  }
}

const call = async (path, body) => (await send(path, body)).json();

async function* everyNodeOf(path) {
  for (let page; page?.pageInfo.hasNextPage !== false; yield* page.nodes) {
    page = await call(page ? `${path}&after=${page.pageInfo.endCursor}` : path);
  }
}

/** Follows the feed as server-sent events, and resumes wherever the stream breaks. */
async function* feed() {
  for (let query = ''; ; await sleep(1000)) {
    const { body } = await send(`/me/feed/updates${query}`);
    try {
      for await (const line of createInterface({ input: Readable.fromWeb(body) })) {
        const push = line.startsWith('data: ') && JSON.parse(line.slice(6));
        if (!push.nodes) continue;
        query = `?sinceVersion=${push.version}`;
        yield push.nodes;
      }
    } catch {
      console.error('The feed broke off. Reconnecting.');
    }
  }
}

async function playMoves(id) {
  let match = await call(`/matches/${id}`);
  while (match.prompt?.options) {
    match = await call(`/matches/${id}/actions`, { version: match.version, action: choose(match.prompt.options) });
  }
}

/** One match or challenge that has moved on, or that starter decks do not fit, must not stop the others. */
const skip = ({ code, message }) => console.error(`${code}: ${message}`);

const [{ id: deckId }] = await call('/starter-decks');
let challenge;
for await (const entries of feed()) {
  if (opponent) challenge ??= await call('/challenges', { deckId, opponent });
  for await (const { id } of everyNodeOf('/me/challenges?direction=RECEIVED&status=OPEN')) {
    await call(`/challenges/${id}/accept`, { deckId }).catch(skip);
  }
  for await (const { id } of everyNodeOf('/me/matches?yourMove=true')) await playMoves(id).catch(skip);

  if (challenge) challenge = await call(`/challenges/${challenge.id}`);
  const endings = entries.filter(({ kind }) => kind === 'MATCH_OVER');
  for (const { matchId, opponent: other, you, result } of endings) {
    const outcome = result.winner === null ? 'No winner' : result.winner === you ? 'Won' : 'Lost';
    console.log(`${outcome} against ${other.username} (${result.reason}) in match ${matchId}`);
  }
  if (endings.some(({ matchId }) => matchId === challenge?.matchId)) process.exit();
  if (challenge?.status === 'DECLINED') throw new Error(`${opponent} declined.`);
}
