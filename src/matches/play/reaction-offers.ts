import { listed, PASS, possibleResponses, viewOf } from '../../engine/index.js';
import type { Action, ActivateOption, FileView, Game, ProgramView, Ref, Seat, SideView } from '../../engine/index.js';
import type { Reaction } from './reactions.js';

export interface ReactionOffer {
  readonly text: string;
  readonly reactions: Reaction[];
}

const MAX_WATCHED = 12;

const LET_RESOLVE: ReactionOffer = {
  text: 'Let their Inputs resolve without asking me',
  reactions: [{ at: 'RESPOND', action: PASS }],
};

const BLOCK_ONLY_TO_SURVIVE: ReactionOffer = {
  text: 'Let their attacks through, unless one would end the match',
  reactions: (['BLOCK', 'DAMAGE'] as const).map((at) => ({ at, lethal: false, action: PASS })),
};

/** What a Host might want done while they are away, narrowest first, so that any of them work together in this order. */
export function reactionOffers(game: Game, seat: Seat): ReactionOffer[] {
  const side = viewOf(game, seat).sides[seat];
  const responses = possibleResponses(game, seat).flatMap((option) => {
    const input = side.hand?.find(({ ref }) => ref === option.ref);
    return input ? [{ input, option }] : [];
  });
  const oneOfEach = [...new Map(responses.map((each) => [each.input.card.code, each])).values()];
  const watched = responses.length > 0 ? side.desktop.slice(0, MAX_WATCHED) : [];
  return [
    ...watched.map((program) => askIfTargeted(program, side)),
    ...oneOfEach.flatMap(({ input, option }) => answerWith(input, option, side)),
    LET_RESOLVE,
    BLOCK_ONLY_TO_SURVIVE,
  ];
}

function askIfTargeted({ ref, card }: ProgramView, { desktop }: SideView): ReactionOffer {
  const copies = desktop.filter((other) => other.card.code === card.code).map((copy) => copy.ref);
  const name = copies.length > 1 ? `${card.name} (copy ${copies.indexOf(ref) + 1})` : card.name;
  return { text: `Ask me if an Input targets my ${name}`, reactions: [{ at: 'RESPOND', targeting: ref }] };
}

/** An Input that takes a target is offered only where that can be the Host's own Program which is under threat. */
function answerWith(input: FileView, option: ActivateOption, side: SideView): ReactionOffer[] {
  const payers = cheapPayers(option, side);
  const paying = `Buffering ${listed(payers.map(({ card }) => card.name))}`;
  const activate = (targets: Ref[]): Action => ({
    activate: { input: input.ref, pay: payers.map(({ ref }) => ref), targets },
  });
  const [target, ...more] = option.targets;
  if (target === undefined) {
    const text = `Answer their next Input with ${input.card.name}, ${paying}`;
    return [{ text, reactions: [{ at: 'RESPOND', action: activate([]) }] }];
  }

  const own = side.desktop.filter(({ ref }) => target.refs.includes(ref)).slice(0, MAX_WATCHED);
  if (more.length > 0 || own.length === 0) return [];
  return [
    {
      text: `If an Input targets a Program of mine, activate ${input.card.name} on it, ${paying}`,
      reactions: own.map(({ ref }) => ({ at: 'RESPOND', targeting: ref, action: activate([ref]) })),
    },
  ];
}

/** The smallest Anti-Virus that covers what is left to pay or, while none does, the largest. */
function cheapPayers({ cost, payWith }: ActivateOption, { desktop }: SideView): ProgramView[] {
  const unused = desktop.filter(({ ref }) => payWith.includes(ref)).sort((a, b) => a.memory - b.memory);
  const payers: ProgramView[] = [];
  for (let left = cost; left > 0 && unused.length > 0; left -= payers.at(-1)?.memory ?? 0) {
    const enough = unused.findIndex(({ memory }) => memory >= left);
    payers.push(...unused.splice(enough === -1 ? unused.length - 1 : enough, 1));
  }
  return payers;
}
