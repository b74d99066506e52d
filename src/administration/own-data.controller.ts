import { Get, Post, StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { AnswersFile } from '../catalogue/files.js';
import { Address } from '../platform/api/http/request.js';
import { AnswersNothing, JsonBody, RestController } from '../platform/api/rest/decorators.js';
import { Closer } from './closer.js';
import { Exporter } from './exporter.js';
import { CloseAccountInput } from './own-data.shapes.js';

@RestController('Accounts')
export class OwnDataController {
  constructor(
    private readonly exporter: Exporter,
    private readonly closer: Closer,
  ) {}

  @Access('account')
  @Get('me/export')
  @AnswersFile('application/json', "Export the caller's data as one versioned document")
  async accountExport(@Who() caller: Caller): Promise<StreamableFile> {
    return new StreamableFile(Readable.from(await this.exporter.text(caller), { objectMode: false }), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="system-${caller.username}.json"`,
    });
  }

  @Access('account')
  @Post('me/close')
  @AnswersNothing('Close the account for good, conceding its running matches')
  async closeAccount(
    @Who() caller: Caller,
    @JsonBody(CloseAccountInput) input: CloseAccountInput,
    @Address() address: string,
  ): Promise<void> {
    await this.closer.close(caller, input.password, address);
  }
}
