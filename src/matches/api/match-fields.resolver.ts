import { Parent } from '@nestjs/graphql';
import { Arg, Arguments, Costs, GraphField, ResolverOf } from '../../platform/api/graphql/decorators.js';
import type { Page } from '../../platform/api/paging.js';
import type { ReactionOffer as Offer } from '../play/reaction-offers.js';
import { ReactionOffer } from './action.shapes.js';
import type { MaybePromise, SeenMatch } from '../view/seen-match.js';
import { EventArgs, MatchEventConnection, type MatchEvent } from './event.shapes.js';
import { CanTakeBack, LastActedAt, Match, PastVersion, Seed } from './match.shapes.js';
import { Table, tableFields } from './table.shapes.js';

const Replays = Costs({ replays: true });

/**
 * The fields of a match that take a replay. Those that every action asks for have no parameter decorator, which
 * lets Nest hand GraphQL the bare method.
 */
@ResolverOf(Match)
export class MatchFieldsResolver {
  @Replays
  @GraphField(tableFields.turn)
  turn(match: SeenMatch): MaybePromise<Table['turn']> {
    return match.onTable('turn');
  }

  @Replays
  @GraphField(tableFields.turnSeat)
  turnSeat(match: SeenMatch): MaybePromise<Table['turnSeat']> {
    return match.onTable('turnSeat');
  }

  @Replays
  @GraphField(tableFields.phase)
  phase(match: SeenMatch): MaybePromise<Table['phase']> {
    return match.onTable('phase');
  }

  @Replays
  @GraphField(tableFields.startingSystemPoints)
  startingSystemPoints(match: SeenMatch): MaybePromise<Table['startingSystemPoints']> {
    return match.onTable('startingSystemPoints');
  }

  @Replays
  @GraphField(tableFields.sides)
  sides(match: SeenMatch): MaybePromise<Table['sides']> {
    return match.onTable('sides');
  }

  @Replays
  @GraphField(tableFields.chain)
  chain(match: SeenMatch): MaybePromise<Table['chain']> {
    return match.onTable('chain');
  }

  @Replays
  @GraphField(tableFields.attack)
  attack(match: SeenMatch): MaybePromise<Table['attack']> {
    return match.onTable('attack');
  }

  @Replays
  @GraphField(tableFields.prompt)
  prompt(match: SeenMatch): MaybePromise<Table['prompt']> {
    return match.onTable('prompt');
  }

  @GraphField(Seed)
  seed(match: SeenMatch): Promise<string | null> {
    return match.seed();
  }

  @Replays
  @GraphField(CanTakeBack)
  canTakeBack(match: SeenMatch): Promise<boolean> {
    return match.canTakeBack();
  }

  @Replays
  @GraphField(ReactionOffer.array(), "Reactions that suit the caller's Hand and Desktop, narrowest first.")
  reactionOffers(match: SeenMatch): Promise<Offer[]> {
    return match.reactionOffers();
  }

  @GraphField(LastActedAt)
  lastActedAt(match: SeenMatch): Promise<number | null> {
    return match.lastActedAt();
  }

  @Replays
  @GraphField(MatchEventConnection, 'What happened, oldest first. In a push, what happened since the push before.')
  events(@Parent() match: SeenMatch, @Arguments(EventArgs) args: EventArgs): Promise<Page<MatchEvent>> {
    return match.events(args);
  }

  @Replays
  @GraphField(Table, 'The table as it stood at an earlier version.')
  tableAt(@Parent() match: SeenMatch, @Arg('version', PastVersion) version: number): Promise<Table> {
    return match.tableAt(version);
  }
}
