import { Get, StreamableFile } from '@nestjs/common';
import { Readable } from 'node:stream';
import { Access } from '../accounts/access.js';
import { Who, type Caller } from '../accounts/caller.js';
import { AnswersFile } from '../catalogue/files.js';
import { RestController } from '../platform/api/rest/decorators.js';
import { Exporter } from './exporter.js';

@RestController('Accounts')
export class OwnDataController {
  constructor(private readonly exporter: Exporter) {}

  @Access('account')
  @Get('me/export')
  @AnswersFile('application/json', "Export the caller's data as one versioned document")
  async accountExport(@Who() caller: Caller): Promise<StreamableFile> {
    return new StreamableFile(Readable.from(await this.exporter.text(caller), { objectMode: false }), {
      type: 'application/json; charset=utf-8',
      disposition: `attachment; filename="system-${caller.username}.json"`,
    });
  }
}
