import type { Random } from '../../src/bots/random.js';
import type { CardKind } from '../../src/engine/index.js';

// The grammar of docs/card-text.md, restated and not read from the vocabulary, so that a slip in either fails a test.

export const TAGS = ['Worm', 'Bot', 'Plug-in'];

const ON_PROGRAMS = [
  'Cannot be Terminated',
  'Cannot be chosen',
  'Cannot be chosen by enemy Inputs',
  'Cannot be chosen by Inputs',
  'Survives its first Termination each turn',
];
const TRAITS = {
  VIRUS: ['Cannot be blocked', 'Cannot attack the turn it is uploaded', 'Cannot attack', 'Must attack', ...ON_PROGRAMS],
  ANTI_VIRUS: ['Cannot block', ...ON_PROGRAMS],
  INPUT: ['Cannot be Cancelled'],
};
const GIVEN_TRAITS = ['Cannot be blocked', 'Cannot block', 'Cannot attack', 'Must attack', ...ON_PROGRAMS];

const AFTER_LEAVING = [
  'When Terminated',
  'When Buffered',
  'When freed',
  'When this leaves the Desktop',
  'When this pays for an Input',
];
const ANY_TRIGGER = [
  ...AFTER_LEAVING.slice(0, 4),
  'When uploaded',
  'When uploaded',
  'In your End Phase',
  'In your Draw Phase',
  "In your opponent's Draw Phase",
  "In your opponent's End Phase",
  'In every End Phase',
  'When you activate an Input',
  'When your opponent activates an Input',
  'When you take damage',
  'When your opponent takes damage',
  'When you restore System Points',
  'When this reaches 1 counter',
];
const TRIGGERS = {
  VIRUS: [...ANY_TRIGGER, 'When this attacks', 'When this is blocked', 'When this deals damage'],
  ANTI_VIRUS: [...ANY_TRIGGER, 'When this blocks', 'When this survives a block', 'When this pays for an Input'],
};
const WATCHED_VERBS = [
  'is uploaded',
  'is Terminated',
  'attacks',
  'blocks',
  'is blocked',
  'deals damage',
  'is Buffered',
];

/** What may be said at one point of a text. */
interface Place {
  kind: CardKind;
  mayUseThis: boolean;
  lasting?: boolean;
  given?: boolean;
  /** Whether there is a step before, and whether it names cards. */
  last?: 'CARDS' | 'OTHER';
}

/** A valid text for a card of this kind, drawn from the whole grammar. */
export function randomText(kind: CardKind, random: Random): string {
  const one = <T>(...items: T[]) => items[Math.floor(random() * items.length)] as T;
  const of = (...writers: ((() => string) | false | undefined)[]) => one(...writers.filter((writer) => !!writer))();
  const maybe = (chance: number, write: () => string) => (random() < chance ? write() : '');
  const words = (...parts: string[]) => parts.filter(Boolean).join(' ');
  const times = (max: number, write: () => string) => Array.from({ length: 1 + Math.floor(random() * max) }, write);

  // Mostly small, so that matches between random cards last long enough to be interesting.
  const n = () => String(random() < 0.8 ? one(1, 1, 2, 3) : one(4, 5, 6, 7, 8, 9));
  const threshold = () => `${one(0, 1, 1, 2, 3, 5, 12, 99)} ${one('or more', 'or less')}`;
  const whose = () => one('your', "your opponent's");
  const side = () => maybe(0.5, () => one('friendly', 'enemy'));
  const filter = (...nouns: string[]) =>
    words(
      one(...nouns),
      maybe(0.15, () => `tagged ${one(...TAGS)}`),
      maybe(0.04, () => `not tagged ${one(...TAGS)}`),
      maybe(0.15, () => `with Memory ${one(`${n()} or less`, `${n()} or more`, `exactly ${n()}`)}`),
    );
  const programs = () =>
    words(
      maybe(0.2, () => 'other'),
      side(),
      maybe(0.08, () => one('attacking', 'blocking', 'blocked')),
      maybe(0.04, () => 'created'),
      filter('Virus', 'Anti-Virus', 'Program', 'Program'),
    );
  const files = () => filter('Virus', 'Anti-Virus', 'Input', 'File', 'File', 'Virus or Anti-Virus');
  const openFiles = () => words(side(), files(), one('in the Recycle Bin', 'in the Recycle Bin', 'in the Archive'));
  const directory = () => `in ${maybe(0.5, () => `the top ${n()} of `)}${whose()} Directory`;
  const hiddenPlace = () => of(() => `in ${whose()} Hand`, directory);
  const hiddenFiles = () => `${files()} ${hiddenPlace()}`;
  const anywhere = () => of(programs, openFiles, hiddenFiles);
  const counted = () => of(programs, programs, openFiles, () => `File ${hiddenPlace()}`);

  const cards = (at: Place, usual: () => string) => {
    const pick = () =>
      one('a chosen', 'a chosen', 'a random', 'every', 'every', 'the largest', 'the smallest', '2 chosen', '2 random');
    if (random() < 0.25) return one('it', 'it', 'the rest', ...(at.mayUseThis ? ['this', 'this', 'this'] : []));
    return `${pick()} ${random() < 0.95 ? usual() : anywhere()}`;
  };

  const count = (at: Place) =>
    of(
      counted,
      counted,
      at.mayUseThis && (() => 'counter on this'),
      !at.lasting && (() => `point of ${one('its', 'your')} Memory`),
    );

  const condition = (at: Place) =>
    of(
      () =>
        `${one('you have', 'your opponent has')} ${threshold()} ${at.lasting ? 'System Points' : one('System Points', 'Memory')}`,
      () => `there is ${one('a', 'an', 'no')} ${counted()}`,
      () => `there are ${threshold()} ${counted()}`,
      () => `there are more ${counted()} than ${counted()}`,
      () => `you have ${one('more', 'fewer')} System Points than your opponent`,
      () => one(`it is ${whose()} turn`, 'you attacked this turn', 'you did not attack this turn'),
      at.mayUseThis &&
        (() =>
          `this ${one(`has ${threshold()} counters`, 'is attacking', 'is blocking', 'attacked this turn', 'did not attack this turn')}`),
      !at.lasting && (() => `it is a ${filter('Virus', 'Anti-Virus', 'Program', 'Input', 'File')}`),
      at.last === 'CARDS' && (() => 'you did'),
      at.last && (() => 'you did not'),
    );

  const number = () => `${one('+', '+', '-')}${n()} ${one('Memory', 'Memory', 'Memory', 'Critical Damage')}`;
  const blockLimit = () =>
    one(
      `Cannot be blocked by ${filter('Anti-Viruses')}`,
      `Cannot block ${filter('Viruses')}`,
      `Cannot block more than ${n()} Viruses`,
    );
  const changes = (at: Place) =>
    times(2, () =>
      of(
        number,
        () => `"${one(...GIVEN_TRAITS, ...(at.lasting ? [] : ['Loses its text']))}"`,
        random() < 0.4 && (() => `"${blockLimit()}"`),
        !at.lasting && !at.given && random() < 0.4 && (() => `"${triggered(one('VIRUS', 'ANTI_VIRUS'), true)}"`),
      ),
    ).join(' and ');
  const until = () => one('this turn', 'until your next turn', '');

  const operation = (at: Place) => {
    const forEach = () => maybe(0.15, () => `for each ${count(at)}`);
    const plain = [
      () =>
        words(
          one(
            `deal ${n()} Critical Damage`,
            `take ${n()} Critical Damage`,
            `prevent the next ${n()} Critical Damage this turn`,
          ),
          forEach(),
        ),
      () => words(one(`restore ${n()} System Points`, `your opponent restores ${n()} System Points`), forEach()),
      () => words(one(`draw ${n()}`, `draw ${n()}`, `your opponent draws ${n()}`), forEach()),
      () => words(one(`Delete ${n()} at random`, `your opponent Deletes ${n()} at random`), forEach()),
      () =>
        one(
          'shuffle your Directory',
          'prevent all Critical Damage this turn',
          ...(at.kind === 'INPUT' ? ['Cancel the Input this answers', 'Cancel the Input this answers'] : []),
        ),
    ];
    const onCards = [
      () => `${one('Terminate', 'Terminate', 'take control of', 'create a copy of')} ${cards(at, programs)}`,
      () => `${one('Buffer', 'Buffer', 'Archive')} ${cards(at, anywhere)}`,
      () => `${one('Delete', 'look at', 'reveal', 'pick')} ${cards(at, hiddenFiles)}`,
      () => `Upload ${cards(at, () => of(openFiles, hiddenFiles))}`,
      () =>
        words(
          `create ${n()} ${one('Viruses', 'Anti-Viruses')}`,
          maybe(0.5, () => `tagged ${one(...TAGS)}`),
          `with Memory ${n()}`,
          forEach(),
        ),
      () =>
        words(
          one(`put ${n()} counters on`, `put ${n()} counters on`, `remove ${n()} counters from`),
          cards(at, programs),
          forEach(),
        ),
      () => words(`give ${cards(at, programs)} ${number()}`, until(), forEach()),
      () => words(`give ${cards(at, programs)} ${changes(at)}`, until()),
      () =>
        of(
          () => `put ${cards(at, () => `${files()} ${directory()}`)} on the bottom`,
          at.mayUseThis && (() => `Archive ${cards(at, programs)} until this leaves the Desktop`),
          (at.mayUseThis || at.kind === 'INPUT') &&
            (() => `attach this to ${cards(at, programs)}, giving it ${changes(at)}`),
        ),
    ];
    const write = one(...plain, ...onCards);
    const text = write();
    at.last = onCards.includes(write) ? 'CARDS' : 'OTHER';
    return text;
  };

  const steps = (at: Place) =>
    times(random() < 0.7 ? 2 : 4, () => {
      const lead = maybe(0.2, () => (at.last && random() < 0.15 ? 'otherwise,' : `if ${condition(at)},`));
      return words(
        lead,
        maybe(0.12, () => 'you may'),
        operation(at),
      );
    }).join(', then ');

  const body = (at: Place) => {
    if (random() < 0.88) return steps(at);
    const before = { ...at };
    const modes = [...times(3, () => steps({ ...before })), steps(Object.assign(at, before))];
    return `choose one: ${modes.join('; or ')}`;
  };

  let open: Place | undefined;

  function triggered(own: 'VIRUS' | 'ANTI_VIRUS', given = false) {
    const watcher = () =>
      words('When', one('a', 'another'), side(), filter('Virus', 'Anti-Virus', 'Program'), one(...WATCHED_VERBS));
    const trigger = random() < 0.25 ? watcher() : one(...TRIGGERS[own]);
    const at = { kind: own, mayUseThis: !AFTER_LEAVING.includes(trigger), given };
    const text = `${trigger}${maybe(0.15, () => ', once a turn')}: ${body(at)}`;
    if (!given) open = at;
    return text;
  }

  const command = () =>
    `Run${one('', '', `, pay ${n()}`, `, remove ${one(1, 2)} counters`)}: ${body((open = { kind, mayUseThis: true }))}`;

  const lasting = () => {
    const at = { kind, mayUseThis: true, lasting: true };
    const subject = () => one('this', `every ${programs()}`);
    return words(
      maybe(0.3, () => `While ${condition(at)},`),
      of(
        () =>
          words(
            `${subject()} has ${number()}`,
            maybe(0.3, () => `for each ${count(at)}`),
          ),
        () => `${subject()} has ${changes(at)}`,
        () =>
          one(
            `${whose()} Inputs cost ${n()} ${one('more', 'less')}`,
            `${one('you', 'your opponent')} cannot attack with more than ${n()} Viruses`,
          ),
      ),
    );
  };

  const input: Place = { kind, mayUseThis: false };
  const sentence = () => {
    const goesOnFrom = open;
    open = undefined;
    if (random() < 0.15) return one(...TRAITS[kind]);
    if (kind === 'INPUT') return random() < 0.06 ? `As a cost: ${steps({ kind, mayUseThis: false })}` : body(input);
    if (goesOnFrom && random() < 0.15) return body((open = goesOnFrom));
    return of(
      () => triggered(kind),
      () => triggered(kind),
      () => triggered(kind),
      command,
      lasting,
    );
  };
  return maybe(0.92, () => `${times(random() < 0.7 ? 2 : 4, sentence).join('. ')}.`);
}
