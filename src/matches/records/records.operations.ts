import type { Caller } from '../../accounts/auth/caller.js';
import { Operations, Query } from '../../accounts/operation.js';
import { Id } from '../../platform/api/shapes.js';
import { MatchRecord, RecordDocument } from './record.shapes.js';
import { RecordsService } from './records.service.js';

@Operations('Matches')
export class RecordsOperations {
  constructor(private readonly records: RecordsService) {}

  @Query({
    access: 'viewer',
    route: 'GET matches/:id/record',
    args: { id: Id },
    output: RecordDocument,
    description:
      "The record of a finished match, the caller's own or a public one: the REST reference's `MatchRecord`, which `system-ccg verify` checks. CONFLICT while the match runs; NOT_FOUND if it was aborted.",
    rest: { summary: 'Export a finished match', answer: { shape: MatchRecord } },
  })
  matchRecord({ id }: { id: string }, caller: Caller | null): Promise<MatchRecord> {
    return this.records.export(id, caller);
  }
}
