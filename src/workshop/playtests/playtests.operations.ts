import type { Caller } from '../../accounts/auth/caller.js';
import { Mutation, Operations, Query } from '../../accounts/operation.js';
import { Table } from '../../matches/api/table.shapes.js';
import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Count, Id } from '../../platform/api/shapes.js';
import { PlaytestComparison } from './comparison.shapes.js';
import { Playtest, PlaytestConnection, PlaytestInput, PlaytestSample } from './playtest.shapes.js';
import { PlaytestsService } from './playtests.service.js';
import { SampleViewer } from './sample-viewer.js';

const SampleArgs = {
  id: Id.describe('The playtest.'),
  number: Count.describe("That of one of its report's `samples`."),
};

@Operations('Playtests')
export class PlaytestsOperations {
  constructor(
    private readonly service: PlaytestsService,
    private readonly samples: SampleViewer,
  ) {}

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests',
    args: PageArgs,
    output: PlaytestConnection,
    description: "Editors: everyone's playtests, newest first.",
  })
  playtests(args: PageArgs): Promise<Page<Playtest>> {
    return this.service.page(args);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests/:id',
    args: { id: Id },
    output: Playtest.nullable(),
    description: "Editors: a playtest's progress or report.",
  })
  playtest({ id }: { id: string }): Promise<Playtest | null> {
    return this.service.find(id);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests/:id/samples/:number',
    args: SampleArgs,
    output: PlaytestSample,
    description: 'Editors: one match of a playtest, to see how the bot plays the cards.',
  })
  playtestSample({ id, number }: { id: string; number: number }): Promise<PlaytestSample> {
    return this.samples.sample(id, number);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests/:id/samples/:number/tables/:version',
    args: { ...SampleArgs, version: Count.describe('From 0.') },
    output: Table,
    description: 'Editors: the table of a sample at one moment, with both Hands.',
  })
  playtestSampleTable({ id, number, version }: { id: string; number: number; version: number }): Promise<Table> {
    return this.samples.table(id, number, version);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/playtests/:after/changes-since/:before',
    args: { before: Id.describe('The earlier playtest.'), after: Id.describe('The later one.') },
    output: PlaytestComparison,
    description: 'Editors: what differs between two playtests. CONFLICT unless both are finished.',
  })
  comparePlaytests({ before, after }: { before: string; after: string }): Promise<PlaytestComparison> {
    return this.service.compare(before, after);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/playtests/:id/rerun',
    args: { id: Id },
    output: Playtest,
    description:
      "Editors: plays a playtest's deals again, with the cards, starter decks and format that the draft has now.",
    rest: { status: 201 },
  })
  rerunPlaytest({ id }: { id: string }, caller: Caller): Promise<Playtest> {
    return this.service.rerun(caller, id);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/playtests',
    input: PlaytestInput,
    output: Playtest,
    description: 'Editors: starts a playtest with the draft as it is now. Ask `playtest` for its progress.',
    rest: { status: 201 },
  })
  startPlaytest(input: PlaytestInput, caller: Caller): Promise<Playtest> {
    return this.service.start(caller, input);
  }

  @Mutation({
    access: 'edit-cards',
    route: 'POST admin/playtests/:id/cancel',
    args: { id: Id },
    output: Playtest,
    description: 'Editors: cancels a playtest. CONFLICT if it has finished or failed.',
  })
  cancelPlaytest({ id }: { id: string }, caller: Caller): Promise<Playtest> {
    return this.service.cancel(caller, id);
  }
}
