import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  StreamableFile,
} from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { type FastifyAdapter, RouteConfig } from '@nestjs/platform-fastify';
import { ApiBody, ApiConsumes, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Access, type Permission, whyForbidden } from '../accounts/auth/access.js';
import { BearerStrategy } from '../accounts/auth/bearer.strategy.js';
import { listed } from '../engine/index.js';
import { ApiError } from '../platform/errors.js';

/* REST routes whose body or answer is a file, not a shape. */

interface FileRoute {
  readonly types: readonly string[];
  readonly bytes: number;
  /** What the sender of a larger file is told. */
  readonly tooLarge: string;
  /** In place of `@Access`. It is checked before the body is read, and again by the guard. */
  readonly access: Permission;
}

export interface SentFile {
  readonly type: string;
  readonly bytes: Buffer;
}

/** Fastify picks a parser by type alone, and its own for JSON and text would turn unreadable bytes into U+FFFD. */
const UNPARSED = 'application/x.unparsed';

const sentTypes = new WeakMap<FastifyRequest, string>();

export function TakesFile(file: FileRoute): MethodDecorator {
  return applyDecorators(
    Access(file.access),
    RouteConfig({ file }),
    ApiConsumes(...file.types),
    ApiBody({
      description: `At most ${file.bytes} bytes. Text must be UTF-8.`,
      schema: { type: 'string', format: 'binary' },
    }),
  );
}

/** The body of a route that `TakesFile`, byte for byte. */
export const SentFile = createParamDecorator((_data: unknown, context: ExecutionContext): SentFile => {
  const request = context.switchToHttp().getRequest<FastifyRequest<{ Body?: Buffer }>>();
  return { type: sentTypes.get(request) ?? '', bytes: request.body ?? Buffer.alloc(0) };
});

export function AnswersFile(type: string, summary: string): MethodDecorator {
  const content = { [type]: { schema: { type: 'string', format: 'binary' } } };
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'The file. Text is in UTF-8.', content }),
  );
}

/** With a `name`, a browser saves it instead of showing it. */
export function textFile(type: string, text: string | Buffer, name?: string): StreamableFile {
  return binaryFile(`${type}; charset=utf-8`, Buffer.from(text), name);
}

export function binaryFile(type: string, bytes: Uint8Array, name?: string): StreamableFile {
  return new StreamableFile(bytes, { type, disposition: name && `attachment; filename="${name}"` });
}

/** Makes `TakesFile` work. It hooks in as it is built, because routes are added before any lifecycle hook runs. */
@Injectable()
export class FileRoutes {
  constructor(
    host: HttpAdapterHost,
    private readonly bearer: BearerStrategy,
  ) {
    // A command that serves nothing has no adapter.
    const fastify = (host.httpAdapter as FastifyAdapter | undefined)?.getInstance<FastifyInstance>();
    fastify?.addContentTypeParser(UNPARSED, { parseAs: 'buffer' }, (request, body, done) => {
      done(sentTypes.has(request) ? null : new ApiError('UNSUPPORTED_MEDIA_TYPE', 'Send application/json.'), body);
    });
    fastify?.addHook('onRoute', (route) => {
      const { file } = (route.config ?? {}) as { file?: FileRoute };
      if (!file) return;
      route.bodyLimit = file.bytes;
      route.onRequest = [route.onRequest ?? [], (request: FastifyRequest) => this.admit(request, file)].flat();
    });
  }

  private async admit(request: FastifyRequest, { types, bytes, tooLarge, access }: FileRoute): Promise<void> {
    const refusal = access !== 'anyone' && whyForbidden(await this.bearer.callerOf(request), access);
    if (refusal) throw refusal;

    const type = request.headers['content-type']?.split(';')[0]?.trim().toLowerCase() ?? '';
    if (!types.includes(type)) {
      throw new ApiError('UNSUPPORTED_MEDIA_TYPE', `Send the file with the Content-Type ${listed(types, 'or')}.`);
    }
    if (Number(request.headers['content-length']) > bytes) throw new ApiError('TOO_LARGE', tooLarge);
    sentTypes.set(request, type);
    request.raw.headers['content-type'] = UNPARSED;
  }
}
