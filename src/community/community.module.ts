import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { LiveModule } from '../matches/live/live.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { ChatAccountData } from './chat/chat-account-data.js';
import { ChatController } from './chat/chat.controller.js';
import { ChatOperations } from './chat/chat.operations.js';
import { ChatResolver, MatchMessagesResolver } from './chat/chat.resolver.js';
import { LiveChat } from './chat/live-chat.js';
import { MessageNotices } from './chat/message-notices.js';
import { MessagesService } from './chat/messages.service.js';
import { RoomMarks } from './chat/room-marks.js';
import { RoomReader } from './chat/room-reader.js';
import { ClubLeaderboard } from './clubs/club-leaderboard.js';
import { ClubViews } from './clubs/club-views.js';
import { ClubsOperations } from './clubs/clubs.operations.js';
import { ClubsService } from './clubs/clubs.service.js';
import { MembersService } from './clubs/members.service.js';
import { HostListsOperations } from './host-lists/host-lists.operations.js';
import { HostListsService } from './host-lists/host-lists.service.js';
import { SharedDecksOperations } from './shared-decks/shared-decks.operations.js';
import { SharedDecksService } from './shared-decks/shared-decks.service.js';
import { EntriesService } from './tournaments/entries.service.js';
import { OrganisingService } from './tournaments/organising.service.js';
import { TournamentDirector } from './tournaments/tournament-director.js';
import { TournamentNotices } from './tournaments/tournament-notices.js';
import { TournamentProgress } from './tournaments/tournament-progress.js';
import { TournamentReader } from './tournaments/tournament-reader.js';
import { TournamentStore } from './tournaments/tournament-store.js';
import { TournamentViews } from './tournaments/tournament-views.js';
import { TournamentsAccountData } from './tournaments/tournaments-account-data.js';
import { TournamentsOperations } from './tournaments/tournaments.operations.js';

const operations = [ChatOperations, ClubsOperations, HostListsOperations, SharedDecksOperations, TournamentsOperations];
const chat = [
  ChatAccountData,
  ChatResolver,
  LiveChat,
  MatchMessagesResolver,
  MessageNotices,
  MessagesService,
  RoomMarks,
  RoomReader,
];
const clubs = [ClubLeaderboard, ClubsService, ClubViews, MembersService];
const tournaments = [
  EntriesService,
  OrganisingService,
  TournamentDirector,
  TournamentNotices,
  TournamentProgress,
  TournamentReader,
  TournamentsAccountData,
  TournamentStore,
  TournamentViews,
];

@Module({
  imports: [AccountsModule, CatalogueModule, DecksModule, LiveModule, MatchesModule, NotificationsModule],
  controllers: [...operations, ChatController],
  providers: [...operations, ...chat, ...clubs, ...tournaments, HostListsService, SharedDecksService],
  exports: [MessagesService],
})
export class CommunityModule {}
