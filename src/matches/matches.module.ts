import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { CorrespondenceOperations } from './api/correspondence.operations.js';
import { MatchFieldsResolver } from './api/match-fields.resolver.js';
import { MatchesOperations } from './api/matches.operations.js';
import { Uptime } from './clocks/uptime.js';
import { Vacations } from './clocks/vacations.js';
import { MatchCache } from './log/match-cache.js';
import { MatchLog } from './log/match-log.js';
import { Replayer } from './log/replayer.js';
import { Scribe } from './log/scribe.js';
import { MatchLists } from './match-lists.js';
import { MatchesAccountData } from './matches-account-data.js';
import { Matches } from './matches.service.js';
import { Finisher } from './play/finisher.js';
import { Plays } from './play/plays.js';
import { StandIns } from './play/stand-ins.js';
import { Starter } from './play/starter.js';
import { OwnMatches } from './records/own-matches.js';
import { RecordsOperations } from './records/records.operations.js';
import { Records } from './records/records.service.js';
import { PlayedDecks } from './played-decks.js';
import { Sweep } from './sweep.js';

const operations = [CorrespondenceOperations, MatchesOperations, RecordsOperations];

/** None of these gives out full state, or anyone's orders but the viewer's. */
const shared = [Finisher, Matches, MatchLists, PlayedDecks, Plays, Records, StandIns, Starter, Sweep, Vacations];

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: operations,
  providers: [
    ...operations,
    ...shared,
    MatchCache,
    MatchesAccountData,
    OwnMatches,
    MatchFieldsResolver,
    MatchLog,
    Replayer,
    Scribe,
    Uptime,
  ],
  exports: shared,
})
export class MatchesModule {}
