import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { ClocksOperations } from './api/clocks.operations.js';
import { CorrespondenceOperations } from './api/correspondence.operations.js';
import { MatchFieldsResolver } from './api/match-fields.resolver.js';
import { MatchesOperations } from './api/matches.operations.js';
import { AutoVacations } from './clocks/auto-vacations.js';
import { ClocksService } from './clocks/clocks.service.js';
import { DowntimeMonitor } from './clocks/downtime-monitor.js';
import { VacationsService } from './clocks/vacations.service.js';
import { MatchCache } from './log/match-cache.js';
import { MatchLog } from './log/match-log.js';
import { MatchWriter } from './log/match-writer.js';
import { Replayer } from './log/replayer.js';
import { MatchListsService } from './match-lists.service.js';
import { MatchesAccountData } from './matches-account-data.js';
import { MatchesService } from './matches.service.js';
import { OutboxSweeper } from './outbox/outbox-sweeper.js';
import { BotRegistry } from './play/bot-registry.js';
import { BotThinker } from './play/bot-thinker.js';
import { MatchFinisher } from './play/match-finisher.js';
import { MatchReferee } from './play/match-referee.js';
import { MatchStarter } from './play/match-starter.js';
import { PlayService } from './play/play.service.js';
import { DeckResults } from './records/deck-results.js';
import { OwnMatches } from './records/own-matches.js';
import { PlayedDecks } from './records/played-decks.js';
import { RecordsOperations } from './records/records.operations.js';
import { RecordsService } from './records/records.service.js';
import { NotesService } from './reminders/notes.service.js';
import { RemindersOperations } from './reminders/reminders.operations.js';
import { RemindersResolver } from './reminders/reminders.resolver.js';
import { PacedReplayer } from './view/paced-replayer.js';

const operations = [
  ClocksOperations,
  CorrespondenceOperations,
  MatchesOperations,
  RecordsOperations,
  RemindersOperations,
];

/** None of these gives out full state, or anyone's orders but the viewer's. */
const shared = [
  DeckResults,
  MatchFinisher,
  MatchesService,
  MatchListsService,
  PlayedDecks,
  PlayService,
  RecordsService,
  BotRegistry,
  MatchReferee,
  MatchStarter,
  OutboxSweeper,
  VacationsService,
];

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: operations,
  providers: [
    ...operations,
    ...shared,
    AutoVacations,
    BotThinker,
    ClocksService,
    NotesService,
    RemindersResolver,
    MatchCache,
    MatchesAccountData,
    OwnMatches,
    MatchFieldsResolver,
    MatchLog,
    Replayer,
    PacedReplayer,
    MatchWriter,
    DowntimeMonitor,
  ],
  exports: shared,
})
export class MatchesModule {}
