import { Resolver } from '@nestjs/graphql';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Arg, GraphQuery } from '../../platform/api/graphql/decorators.js';
import { Id } from '../../platform/api/shapes.js';
import { RecordDocument, type MatchRecord } from './record.shapes.js';
import { Records } from './records.service.js';

@Resolver()
export class RecordsResolver {
  constructor(private readonly records: Records) {}

  @Access('viewer')
  @GraphQuery(
    RecordDocument,
    "The record of a finished match, the caller's own or a public one: the REST reference's `MatchRecord`, which `system-ccg verify` checks. CONFLICT while the match runs; NOT_FOUND if it was aborted.",
  )
  matchRecord(@Who() caller: Caller | null, @Arg('id', Id) id: string): Promise<MatchRecord> {
    return this.records.export(id, caller);
  }
}
