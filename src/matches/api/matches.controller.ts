import { Delete, Get, Patch, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Conditional, isUnchanged } from '../../platform/api/rest/entity-tags.js';
import type { Page } from '../../platform/api/paging.js';
import { Answers, JsonBody, PathParam, QueryParams, RestController } from '../../platform/api/rest/decorators.js';
import { Count } from '../../platform/api/shapes.js';
import { viewTag } from '../live/view-tag.js';
import { MatchLists } from '../match-lists.js';
import { Matches } from '../matches.service.js';
import { Finisher } from '../play/finisher.js';
import { Plays } from '../play/plays.js';
import type { SeenMatch } from '../seen-match.js';
import { Forecast, ForecastBody, PlayBody, SetOrdersBody } from './action.shapes.js';
import { EventArgs, MatchEventConnection, type MatchEvent } from './event.shapes.js';
import { Match, MatchConnection, MatchWithTable, PublicMatchesArgs } from './match.shapes.js';
import { Table } from './table.shapes.js';

@RestController('Matches')
export class MatchesController {
  constructor(
    private readonly matches: Matches,
    private readonly lists: MatchLists,
    private readonly plays: Plays,
    private readonly finisher: Finisher,
  ) {}

  @Access('viewer')
  @Get('matches')
  @Answers(MatchConnection, 'List the matches that anyone may watch, newest first')
  publicMatches(
    @Who() caller: Caller | null,
    @QueryParams(PublicMatchesArgs) args: PublicMatchesArgs,
  ): Promise<Page<SeenMatch>> {
    return this.lists.public(caller, args);
  }

  @Access('viewer')
  @Get('matches/:id')
  @Answers(MatchWithTable, "Read one of the caller's matches, or a public one")
  @Conditional()
  async match(
    @Who() caller: Caller | null,
    @PathParam('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MatchWithTable | undefined> {
    const match = await this.matches.require(id, caller);
    return isUnchanged(reply, viewTag(match)) ? undefined : match.withTable();
  }

  @Access('viewer')
  @Get('matches/:id/events')
  @Answers(MatchEventConnection, 'Read what happened in a match')
  async matchEvents(
    @Who() caller: Caller | null,
    @PathParam('id') id: string,
    @QueryParams(EventArgs) args: EventArgs,
  ): Promise<Page<MatchEvent>> {
    return (await this.matches.require(id, caller)).events(args);
  }

  @Access('viewer')
  @Get('matches/:id/versions/:version')
  @Answers(Table, 'Read the table as it stood at an earlier version')
  async tableAt(
    @Who() caller: Caller | null,
    @PathParam('id') id: string,
    @PathParam('version', Count.describe('From 0.')) version: number,
  ): Promise<Table> {
    return (await this.matches.require(id, caller)).tableAt(version);
  }

  @Access('read')
  @Post('matches/:id/forecast')
  @Answers(Forecast, 'Foresee where some steps would lead if the opponent only passed; it changes nothing')
  forecast(
    @Who() caller: Caller,
    @PathParam('id') id: string,
    @JsonBody(ForecastBody) body: ForecastBody,
  ): Promise<Forecast> {
    return this.matches.forecast(caller, id, body.steps);
  }

  @Access('play')
  @Post('matches/:id/actions')
  @Answers(MatchWithTable, 'Play an action; it is answered once committed, and is safe to retry')
  async play(
    @Who() caller: Caller,
    @PathParam('id') matchId: string,
    @JsonBody(PlayBody) body: PlayBody,
  ): Promise<MatchWithTable> {
    return (await this.plays.play(caller, { matchId, ...body })).withTable();
  }

  @Access('play')
  @Patch('matches/:id/orders')
  @Answers(Match, "Change the caller's stops or plan, from the next prompt on")
  setOrders(
    @Who() caller: Caller,
    @PathParam('id') matchId: string,
    @JsonBody(SetOrdersBody) body: SetOrdersBody,
  ): Promise<SeenMatch> {
    return this.plays.setOrders(caller, { matchId, ...body });
  }

  @Access('play')
  @Post('matches/:id/concede')
  @Answers(Match, 'Concede a match')
  concede(@Who() caller: Caller, @PathParam('id') id: string): Promise<SeenMatch> {
    return this.finisher.concede(caller, id);
  }

  @Access('play')
  @Post('matches/:id/draw-offer')
  @Answers(Match, 'Offer a draw')
  offerDraw(@Who() caller: Caller, @PathParam('id') id: string): Promise<SeenMatch> {
    return this.finisher.offerDraw(caller, id);
  }

  @Access('play')
  @Post('matches/:id/draw-offer/accept')
  @Answers(Match, "Accept the opponent's offer of a draw")
  acceptDraw(@Who() caller: Caller, @PathParam('id') id: string): Promise<SeenMatch> {
    return this.finisher.acceptDraw(caller, id);
  }

  @Access('play')
  @Delete('matches/:id/draw-offer')
  @Answers(Match, "Decline the opponent's offer of a draw, or take back the caller's own")
  declineDraw(@Who() caller: Caller, @PathParam('id') id: string): Promise<SeenMatch> {
    return this.finisher.declineDraw(caller, id);
  }
}
