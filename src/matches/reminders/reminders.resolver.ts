import type { Host } from '../../accounts/account.shapes.js';
import { SEATS } from '../../engine/index.js';
import { Costs, GraphField, ResolverOf } from '../../platform/api/graphql/decorators.js';
import { Match } from '../api/match.shapes.js';
import { PlayedDecks } from '../records/played-decks.js';
import type { SeenMatch } from '../view/seen-match.js';
import { NotesService } from './notes.service.js';
import { MatchDeck, MatchNote } from './reminder.shapes.js';

@ResolverOf(Match)
export class RemindersResolver {
  constructor(
    private readonly notes: NotesService,
    private readonly decks: PlayedDecks,
  ) {}

  @GraphField(MatchNote.nullable(), "The caller's private note; null for a spectator.")
  async note(match: SeenMatch): Promise<MatchNote | null> {
    const host = viewerOf(match);
    return host && this.notes.of(host, match.id);
  }

  @Costs({ replays: true })
  @GraphField(MatchDeck.nullable(), "The caller's deck, with what is still in their Directory; null for a spectator.")
  async deck(match: SeenMatch): Promise<MatchDeck | null> {
    const host = viewerOf(match);
    return host && this.decks.atTable(host, match.id, match.version);
  }
}

function viewerOf({ you, hosts }: SeenMatch): Host | null {
  return you && (hosts[SEATS.indexOf(you)] ?? null);
}
