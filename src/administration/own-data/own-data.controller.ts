import { Get, StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';
import { Access } from '../../accounts/auth/access.js';
import { CurrentCaller, type Caller } from '../../accounts/auth/caller.js';
import { AnswersFile } from '../../catalogue/file-routes.js';
import { RestController } from '../../platform/api/rest/decorators.js';
import { AccountExporter } from './account-exporter.js';

@RestController('Accounts')
export class OwnDataController {
  constructor(private readonly exporter: AccountExporter) {}

  @Access('account')
  @Get('me/export')
  @AnswersFile('application/json', "Export the caller's data as one versioned document")
  async accountExport(@CurrentCaller() caller: Caller): Promise<StreamableFile> {
    return new StreamableFile(Readable.from(await this.exporter.stream(caller), { objectMode: false }), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="system-${caller.username}.json"`,
    });
  }
}
