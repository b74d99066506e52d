import { Get } from '@nestjs/common';
import { Access } from '../../accounts/access.js';
import { Who, type Caller } from '../../accounts/caller.js';
import { Answers, PathParam, RestController } from '../../platform/api/rest/decorators.js';
import { MatchRecord } from './record.shapes.js';
import { Records } from './records.service.js';

@RestController('Matches')
export class RecordsController {
  constructor(private readonly records: Records) {}

  @Access('viewer')
  @Get('matches/:id/record')
  @Answers(MatchRecord, "Export a finished match, the caller's own or a public one, for `system-ccg verify`")
  matchRecord(@Who() caller: Caller | null, @PathParam('id') id: string): Promise<MatchRecord> {
    return this.records.export(id, caller);
  }
}
