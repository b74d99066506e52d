import { Injectable } from '@nestjs/common';
import type { Host } from '../accounts/account.shapes.js';
import { OAuthClientsService } from '../accounts/oauth/clients.service.js';
import { Throttle } from '../accounts/throttle.js';
import { Decks } from '../decks/decks.service.js';
import { Lobby } from '../lobby/lobby.service.js';
import { DEFAULT_STOPS } from '../matches/play/orders.js';
import { OwnMatches, type OwnMatch } from '../matches/records/own-matches.js';
import { Channels } from '../notifications/channels.js';
import { Database } from '../platform/database/database.js';
import { HOUR } from '../platform/durations.js';
import { Time } from '../platform/time.js';
import { Ratings } from '../ratings/ratings.service.js';

/** Within a version the document may gain fields, and nothing else. */
const FORMAT = { type: 'system-ccg account export', exportVersion: 1 };

const EXPORTS_AN_HOUR = 5;

/** Gives a Host their data as one JSON document, which holds no secret. */
@Injectable()
export class Exporter {
  constructor(
    private readonly database: Database,
    private readonly throttle: Throttle,
    private readonly clients: OAuthClientsService,
    private readonly decks: Decks,
    private readonly matches: OwnMatches,
    private readonly channels: Channels,
    private readonly ratings: Ratings,
    private readonly lobby: Lobby,
    private readonly time: Time,
  ) {}

  async document(host: Host): Promise<object> {
    const allButMatches = await this.allButMatches(host);
    const matches: OwnMatch[] = [];
    for await (const match of this.matches.allOf(host)) matches.push(match);
    return { ...allButMatches, matches };
  }

  /** The same document in pieces, so that its matches are read no faster than they are sent. */
  async text(host: Host): Promise<AsyncIterable<string>> {
    return inPieces(await this.allButMatches(host), this.matches.allOf(host));
  }

  private async allButMatches({ id }: Host): Promise<object> {
    const limit = { key: `export ${id}`, most: EXPORTS_AN_HOUR, window: HOUR };
    await this.throttle.count([limit], 'Too many exports.');

    const { tokens, defaultStops, vacations, ...account } = await this.database.prisma.account.findUniqueOrThrow({
      where: { id },
      select: {
        id: true,
        username: true,
        roles: true,
        createdAt: true,
        tokens: { omit: { accountId: true, hash: true }, orderBy: { id: 'asc' } },
        defaultStops: true,
        vacations: { select: { startsAt: true, endsAt: true }, orderBy: { id: 'asc' } },
      },
    });
    const { mail, webhooks } = await this.channels.export(id);
    const { challenges, queueEntry, blocks } = await this.lobby.allOf(id);
    const { ratings, history } = await this.ratings.allOf(id);
    return {
      ...FORMAT,
      exportedAt: this.time.now(),
      account,
      tokens,
      oauthClients: await this.clients.ownedBy(id),
      mail,
      webhooks,
      decks: await this.decks.allOf(id),
      defaultStops: defaultStops?.stops ?? DEFAULT_STOPS,
      vacations,
      challenges,
      queueEntry,
      blocks,
      ratings,
      ratingHistory: history,
    };
  }
}

async function* inPieces(allButMatches: object, matches: AsyncIterable<OwnMatch>): AsyncGenerator<string> {
  yield `${JSON.stringify(allButMatches).slice(0, -1)},"matches":[`;
  let separator = '';
  for await (const match of matches) {
    yield `${separator}\n${JSON.stringify(match)}`;
    separator = ',';
  }
  yield '\n]}\n';
}
