import { Injectable } from '@nestjs/common';
import { Readable } from 'node:stream';
import type { Host } from '../../accounts/account.shapes.js';
import { Throttle } from '../../accounts/auth/throttle.js';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { Database } from '../../platform/database/database.js';
import { HOUR } from '../../platform/time/durations.js';
import { Time } from '../../platform/time/time.js';

/** Within a version the document may gain fields, and nothing else. */
const FORMAT = { type: 'system-ccg account export', exportVersion: 1 };

const EXPORTS_PER_HOUR = 5;

/** An export whose long lists have not been read yet. */
interface LazyExport {
  readonly fields: object;
  readonly lists: [name: string, items: AsyncIterable<unknown>][];
}

/** Gives a Host their data as one JSON document, made of the parts that each module has registered. */
@Injectable()
export class AccountExporter {
  constructor(
    private readonly database: Database,
    private readonly throttle: Throttle,
    private readonly accountData: AccountDataRegistry,
    private readonly time: Time,
  ) {}

  async document(host: Host): Promise<object> {
    const { fields, lists } = await this.read(host);
    const document: Record<string, unknown> = { ...fields };
    for (const [name, items] of lists) document[name] = await Readable.from(items).toArray();
    return document;
  }

  /** The same document as a stream of JSON text, so that its long lists are read no faster than they are sent. */
  async stream(host: Host): Promise<AsyncIterable<string>> {
    return streamJson(await this.read(host));
  }

  private async read(host: Host): Promise<LazyExport> {
    const limit = { key: `export ${host.id}`, max: EXPORTS_PER_HOUR, window: HOUR };
    await this.throttle.count([limit], 'Too many exports.');

    const account = await this.database.prisma.account.findUniqueOrThrow({
      where: { id: host.id },
      select: { id: true, username: true, roles: true, createdAt: true },
    });
    const fields: Record<string, unknown> = { ...FORMAT, exportedAt: this.time.now(), account };
    const lists: LazyExport['lists'] = [];
    for (const part of this.accountData.exportParts()) {
      for (const [name, value] of Object.entries(await part.read(host))) {
        if (isAsyncIterable(value)) lists.push([name, value]);
        else fields[name] = value;
      }
    }
    return { fields, lists };
  }
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

async function* streamJson({ fields, lists }: LazyExport): AsyncGenerator<string> {
  yield JSON.stringify(fields).slice(0, -1);
  for (const [name, items] of lists) {
    yield `,${JSON.stringify(name)}:[`;
    let separator = '';
    for await (const item of items) {
      yield `${separator}\n${JSON.stringify(item)}`;
      separator = ',';
    }
    yield '\n]';
  }
  yield '}\n';
}
