import { Parent } from '@nestjs/graphql';
import { Arg, Arguments, GraphField, ResolverOf } from '../../platform/api/graph.js';
import type { Page } from '../../platform/api/paging.js';
import { Count } from '../../platform/api/shapes.js';
import type { SeenMatch } from '../seen-match.js';
import { EventArgs, MatchEventConnection, type MatchEvent } from './event.shapes.js';
import { LastActedAt, Match, Seed } from './match.shapes.js';
import { Table, tableFields } from './table.shapes.js';

/**
 * The fields of a match that take a replay. Those that every action asks for have no parameter decorator, which
 * lets Nest hand GraphQL the bare method.
 */
@ResolverOf(Match)
export class MatchFieldsResolver {
  @GraphField(tableFields.turn)
  async turn(match: SeenMatch): Promise<Table['turn']> {
    return (await match.table()).turn;
  }

  @GraphField(tableFields.turnSeat)
  async turnSeat(match: SeenMatch): Promise<Table['turnSeat']> {
    return (await match.table()).turnSeat;
  }

  @GraphField(tableFields.phase)
  async phase(match: SeenMatch): Promise<Table['phase']> {
    return (await match.table()).phase;
  }

  @GraphField(tableFields.startingSystemPoints)
  async startingSystemPoints(match: SeenMatch): Promise<Table['startingSystemPoints']> {
    return (await match.table()).startingSystemPoints;
  }

  @GraphField(tableFields.sides)
  async sides(match: SeenMatch): Promise<Table['sides']> {
    return (await match.table()).sides;
  }

  @GraphField(tableFields.chain)
  async chain(match: SeenMatch): Promise<Table['chain']> {
    return (await match.table()).chain;
  }

  @GraphField(tableFields.attack)
  async attack(match: SeenMatch): Promise<Table['attack']> {
    return (await match.table()).attack;
  }

  @GraphField(tableFields.prompt)
  async prompt(match: SeenMatch): Promise<Table['prompt']> {
    return (await match.table()).prompt;
  }

  @GraphField(Seed)
  seed(match: SeenMatch): Promise<string | null> {
    return match.seed();
  }

  @GraphField(LastActedAt)
  lastActedAt(match: SeenMatch): Promise<number | null> {
    return match.lastActedAt();
  }

  @GraphField(MatchEventConnection, 'What happened, oldest first. In a push, what happened since the push before.')
  events(@Parent() match: SeenMatch, @Arguments(EventArgs) args: EventArgs): Promise<Page<MatchEvent>> {
    return match.events(args);
  }

  @GraphField(Table, 'The table as it stood at an earlier version.')
  tableAt(@Parent() match: SeenMatch, @Arg('version', Count.describe('From 0.')) version: number): Promise<Table> {
    return match.tableAt(version);
  }
}
