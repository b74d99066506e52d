import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { CorrespondenceController } from './api/correspondence.controller.js';
import { CorrespondenceResolver } from './api/correspondence.resolver.js';
import { MatchFieldsResolver } from './api/match-fields.resolver.js';
import { MatchesController } from './api/matches.controller.js';
import { MatchesResolver } from './api/matches.resolver.js';
import { Uptime } from './clocks/uptime.js';
import { Vacations } from './clocks/vacations.js';
import { MatchCache } from './log/match-cache.js';
import { MatchLog } from './log/match-log.js';
import { Replayer } from './log/replayer.js';
import { Scribe } from './log/scribe.js';
import { MatchLists } from './match-lists.js';
import { Matches } from './matches.service.js';
import { Finisher } from './play/finisher.js';
import { Plays } from './play/plays.js';
import { StandIns } from './play/stand-ins.js';
import { Starter } from './play/starter.js';
import { OwnMatches } from './records/own-matches.js';
import { RecordsController } from './records/records.controller.js';
import { RecordsResolver } from './records/records.resolver.js';
import { Records } from './records/records.service.js';
import { PlayedDecks } from './played-decks.js';
import { Sweep } from './sweep.js';

/** None of these gives out full state, or anyone's orders but the viewer's. */
const shared = [
  Finisher,
  Matches,
  MatchLists,
  PlayedDecks,
  OwnMatches,
  Plays,
  Records,
  StandIns,
  Starter,
  Sweep,
  Vacations,
];

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [MatchesController, CorrespondenceController, RecordsController],
  providers: [
    ...shared,
    CorrespondenceResolver,
    MatchCache,
    MatchesResolver,
    MatchFieldsResolver,
    MatchLog,
    RecordsResolver,
    Replayer,
    Scribe,
    Uptime,
  ],
  exports: shared,
})
export class MatchesModule {}
