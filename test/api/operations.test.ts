/**
 * Nest keeps GraphQL types in one registry for the process, so these need a copy of Nest that no other file shares.
 *
 * @jest-environment node
 */
import { ApolloDriver } from '@nestjs/apollo';
import { Module, UseGuards } from '@nestjs/common';
import { APP_FILTER, NestFactory } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import request from 'supertest';
import { z } from 'zod';
import { Mutation, Operations, Query } from '../../src/accounts/operation.js';
import { ProblemFilter } from '../../src/platform/api/http/problems.js';
import { Done, inputShape, shape } from '../../src/platform/api/shapes.js';
import { ApiError } from '../../src/platform/errors.js';

const Note = shape('Note', 'A note.', { page: z.int(), text: z.string() });
const NoteInput = inputShape('NoteInput', 'A note to write.', { page: z.int().min(1), text: z.string() });

@Operations('Notes')
class NoteOperations {
  @Query({
    access: 'anyone',
    route: 'GET notes/:page',
    args: { page: z.int(), text: z.string().nullish() },
    output: Note.nullable(),
    description: 'Reads.',
  })
  note({ page, text }: { page: number; text?: string | null }, address: string) {
    return page > 9 ? null : { page, text: text ?? address, secret: 'not in the shape' };
  }

  @Mutation({
    access: 'anyone',
    route: 'PUT notes/:number',
    input: NoteInput,
    output: Note,
    description: 'Writes.',
    rest: { params: { number: 'page' } },
  })
  writeNote(input: z.infer<typeof NoteInput>) {
    return input;
  }

  @UseGuards({ canActivate: () => Promise.reject(new ApiError('FORBIDDEN', 'Never.')) })
  @Mutation({ access: 'anyone', route: 'DELETE notes', output: Done, description: 'Erases.' })
  eraseNotes() {
    return true;
  }
}

@Module({
  imports: [GraphQLModule.forRoot({ driver: ApolloDriver, autoSchemaFile: true })],
  controllers: [NoteOperations],
  providers: [NoteOperations, { provide: APP_FILTER, useClass: ProblemFilter }],
})
class NotesModule {}

let app: NestFastifyApplication;
beforeAll(async () => {
  app = await NestFactory.create(NotesModule, new FastifyAdapter({ skipMiddie: true }), { logger: false });
  await app.listen(0, '127.0.0.1');
});
afterAll(() => app.close());

const http = () => request(app.getHttpServer());
const graphql = async (query: string) => (await http().post('/graphql').send({ query })).body;

test("an operation's arguments come from the path and the query", async () => {
  const note = { page: 3, text: 'hello' };
  await http().get('/api/v1/notes/3?text=hello&page=4').expect(200, note);
  expect(await graphql('{ note(page: 3, text: "hello") { page text } }')).toEqual({ data: { note } });
});

test("the caller's address follows the input", async () => {
  await http().get('/api/v1/notes/3').expect(200, { page: 3, text: '127.0.0.1' });
  expect(await graphql('{ note(page: 3) { text } }')).toEqual({ data: { note: { text: '127.0.0.1' } } });
});

test('a null result is NOT_FOUND in REST', async () => {
  await http().get('/api/v1/notes/10').expect(404);
  expect(await graphql('{ note(page: 10) { page } }')).toEqual({ data: { note: null } });
});

test('the body holds the fields that the path does not, and no others', async () => {
  const put = (path: string, body: object) => http().put(`/api/v1/notes/${path}`).send(body);
  await put('3', { text: 'hello' }).expect(200, { page: 3, text: 'hello' });
  await put('3', { text: 'hello', page: 4 }).expect(400);
  expect((await put('0', { text: 'hello' }).expect(400)).body.detail).toMatch(/^number: /);
});

test("one of Nest's own decorators holds for both forms", async () => {
  await http().delete('/api/v1/notes').expect(403);
  expect(await graphql('mutation { eraseNotes }')).toMatchObject({ errors: [{ message: 'Never.' }] });
});

test('a path parameter that fills no field is refused as the class is defined', () => {
  expect(() => {
    @Operations('Notes')
    class Misspelt {
      @Query({ access: 'anyone', route: 'GET notes/:pgae', args: { page: z.int() }, output: Done, description: '' })
      note() {
        return true;
      }
    }
    return Misspelt;
  }).toThrow('The route of note has :pgae, but its input has no pgae.');
});
