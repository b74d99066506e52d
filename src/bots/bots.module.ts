import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module.js';
import { BotHost } from './bot-host.js';

@Module({ imports: [MatchesModule], providers: [BotHost], exports: [BotHost] })
export class BotsModule {}
