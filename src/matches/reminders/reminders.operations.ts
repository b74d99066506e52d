import type { Caller } from '../../accounts/auth/caller.js';
import { FieldRoute, Mutation, Operations } from '../../accounts/operation.js';
import { Id } from '../../platform/api/shapes.js';
import { notFound } from '../../platform/errors.js';
import { MatchesService } from '../matches.service.js';
import { PlayedDecks } from '../records/played-decks.js';
import { NotesService } from './notes.service.js';
import { MatchDeck, MatchNote, SetMatchNoteInput } from './reminder.shapes.js';

/** What helps a Host back into a match after days away. */
@Operations('Matches')
export class RemindersOperations {
  constructor(
    private readonly matches: MatchesService,
    private readonly notes: NotesService,
    private readonly decks: PlayedDecks,
  ) {}

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/note',
    args: { id: Id },
    output: MatchNote,
    description: "The caller's private note on a match of theirs.",
  })
  async matchNote({ id }: { id: string }, caller: Caller | null): Promise<MatchNote> {
    if (!caller || !(await this.matches.find(id, caller))?.you) throw notFound('match of yours');
    return this.notes.of(caller, id);
  }

  @FieldRoute({
    access: 'viewer',
    route: 'GET matches/:id/deck',
    args: { id: Id },
    output: MatchDeck,
    description: "The caller's deck in a match of theirs, with what is still in their Directory.",
  })
  matchDeck({ id }: { id: string }, caller: Caller | null): Promise<MatchDeck> {
    if (!caller) throw notFound('match of yours');
    return this.decks.atTable(caller, id);
  }

  @Mutation({
    access: 'play',
    route: 'PUT matches/:id/note',
    input: SetMatchNoteInput,
    output: MatchNote,
    description: "Saves the caller's private note on a match of theirs, running or finished.",
    rest: { params: { id: 'matchId' }, body: 'MatchNoteBody' },
  })
  setMatchNote(input: SetMatchNoteInput, caller: Caller): Promise<MatchNote> {
    return this.notes.set(caller, input);
  }
}
