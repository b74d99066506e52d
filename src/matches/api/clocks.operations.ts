import type { Host } from '../../accounts/account.shapes.js';
import type { Caller } from '../../accounts/auth/caller.js';
import { AccountField, Mutation, Operations } from '../../accounts/operation.js';
import { ClocksService } from '../clocks/clocks.service.js';
import type { SeenMatch } from '../view/seen-match.js';
import { ClockSettings, ClockSettingsInput, GiveTimeInput } from './clock.shapes.js';
import { Match } from './match.shapes.js';

@Operations('Correspondence')
export class ClocksOperations {
  constructor(private readonly clocks: ClocksService) {}

  @AccountField({
    access: 'read',
    route: 'GET me/clock-settings',
    output: ClockSettings,
    description: "The caller's time zone, and whether their vacation starts by itself.",
  })
  clockSettings(host: Host): Promise<ClockSettings> {
    return this.clocks.settingsOf(host);
  }

  @Mutation({
    access: 'play',
    route: 'PATCH me/clock-settings',
    input: ClockSettingsInput,
    output: ClockSettings,
    description: 'Sets the time zone or automatic vacation. Running matches keep the time zone that they began with.',
  })
  setClockSettings(input: ClockSettingsInput, caller: Caller): Promise<ClockSettings> {
    return this.clocks.changeSettings(caller, input);
  }

  @Mutation({
    access: 'play',
    route: 'POST matches/:id/time',
    input: GiveTimeInput,
    output: Match,
    description: "Adds to the opponent's bank, even above its cap.",
    rest: { params: { id: 'matchId' }, body: 'GiveTimeBody' },
  })
  giveTime(input: GiveTimeInput, caller: Caller): Promise<SeenMatch> {
    return this.clocks.giveTime(caller, input);
  }
}
