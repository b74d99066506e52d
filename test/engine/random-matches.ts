import fc from 'fast-check';
import type { Random } from '../../src/bots/random.js';
import { type Action, type Game, type Options, SEATS, type View, viewOf } from '../../src/engine/index.js';
import type { File } from '../../src/engine/state/game.js';
import { arbitrarySetUp, playThrough, randomPlayer } from '../support/matches.js';

/** Set MATCHES and SEED to look harder than the usual run does. */
export const matches = fc
  .sample(arbitrarySetUp, { seed: Number(process.env.SEED ?? 2), numRuns: Number(process.env.MATCHES ?? 120) })
  .map((setUp, seed) => ({ setUp, ...playThrough(setUp, randomPlayer(seed)) }));

/** Every `nth` position in which a Host is asked. */
export function positions(nth: number) {
  return matches
    .flatMap(({ games }) => games)
    .flatMap((game, place) => {
      const view = viewOf(game, game.prompt?.seat ?? null);
      const options = view.prompt?.options;
      return place % nth === 0 && game.prompt && options ? [{ game, view, options, seat: game.prompt.seat }] : [];
    });
}

export function filesOf({ sides, chain }: Game): File[] {
  const zones = SEATS.map((seat) => sides[seat]).flatMap((side) => [
    side.directory,
    side.hand,
    side.desktop,
    side.recycleBin,
    side.archive,
  ]);
  const attached = SEATS.flatMap((seat) => sides[seat].desktop).flatMap(({ attachments }) => attachments);
  return [...zones.flat(), ...chain.map(({ input }) => input), ...attached.filter(({ card }) => card.kind === 'INPUT')];
}

/** Each listed card at least once, in each part that it is listed for. */
export function listedActions(options: Options): Action[] {
  const { pass, upload, activate, attack, mustAttack, attackLimit, block, blockLimits, free, run, choose } = options;
  const oneOrAll = (refs: string[]) => (refs.length > 0 ? [refs, ...refs.map((ref) => [ref])] : []);
  return [
    ...(pass ? [{ pass }] : []),
    ...upload.map(({ ref }) => ({ upload: { file: ref } })),
    ...free.map((virus) => ({ free: { virus } })),
    ...oneOrAll(attack).map((viruses) => ({ attack: { viruses } })),
    ...(block?.antiViruses ?? []).flatMap((antiVirus) =>
      oneOrAll(block?.viruses ?? []).map((viruses) => ({ block: { antiVirus, viruses } })),
    ),
    ...(attackLimit && attackLimit.max > mustAttack.length ? attackLimit.viruses : []).map((ref) => ({
      attack: { viruses: [ref] },
    })),
    ...(blockLimits ?? []).map(({ antiVirus, viruses, max }) => ({
      block: { antiVirus, viruses: viruses.slice(-max) },
    })),
    ...run.map(({ ref, command, payWith }) => ({ run: { program: ref, command, pay: payWith } })),
    ...(choose?.files ?? []).map(({ ref }) => ({ choose: { file: ref } })),
    ...(choose?.modes ?? []).map((_, mode) => ({ choose: { mode } })),
    ...activate.flatMap(({ ref, payWith, targets }) => {
      const firsts = targets.map(({ refs }) => refs[0] ?? '');
      const aims = [firsts, ...targets.flatMap(({ refs }, place) => refs.map((target) => firsts.with(place, target)))];
      return aims.map((aim) => ({ activate: { input: ref, pay: payWith, targets: aim } }));
    }),
  ];
}

/** Listed actions with one slip each, and actions of every kind made of any refs at all. */
export function guesses(game: Game, options: Options, random: Random): Action[] {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)] as T;
  const all = [...filesOf(game).map(({ ref }) => ref), 'z01'];
  const inPlay = SEATS.flatMap((seat) => [...game.sides[seat].desktop, ...game.sides[seat].hand]).map(({ ref }) => ref);
  const ref = () => pick(random() < 0.8 && inPlay.length > 0 ? inPlay : all);
  const refs = () => Array.from({ length: pick([0, 1, 1, 2]) }, ref);
  const slip = (named: readonly string[]) =>
    pick([named, named.slice(1), [...named, ref()], [ref(), ...named.slice(1)]]);
  return [
    { pass: true },
    { upload: { file: ref() } },
    { free: { virus: ref() } },
    { attack: { viruses: refs() } },
    { block: { antiVirus: ref(), viruses: slip(game.attack?.viruses ?? []) } },
    { activate: { input: ref(), pay: refs(), targets: refs() } },
    { run: { program: ref(), command: pick([0, 0, 1, 4]), pay: refs() } },
    { choose: pick([{ file: ref() }, { mode: pick([-1, 0, 1, 2, 4]) }, { file: ref(), mode: 0 }, {}]) },
    ...listedActions(options).flatMap((action): Action[] => {
      if ('run' in action) return [{ run: { ...action.run, pay: slip(action.run.pay) } }];
      if ('attack' in action) return [{ attack: { viruses: slip(action.attack.viruses) } }];
      if ('block' in action) return [{ block: { ...action.block, viruses: slip(action.block.viruses) } }];
      if (!('activate' in action)) return [];
      const { input, pay, targets } = action.activate;
      return [{ activate: { input, pay: slip(pay), targets } }, { activate: { input, pay, targets: slip(targets) } }];
    }),
  ];
}

/** Reads the options as their documentation tells a client to. */
export function isListed(action: Action, options: Options, { sides }: View): boolean {
  const someOf = (named: readonly string[], listed: string[]) =>
    named.length > 0 && new Set(named).size === named.length && named.every((ref) => listed.includes(ref));
  if ('pass' in action) return options.pass;
  if ('upload' in action) return options.upload.some(({ ref }) => ref === action.upload.file);
  if ('free' in action) return options.free.includes(action.free.virus);
  if ('choose' in action) {
    const { file, mode } = action.choose;
    if (!options.choose) return false;
    const { files, modes } = options.choose;
    if (modes.length > 0) return file === undefined && modes[mode ?? -1] !== undefined;
    return mode === undefined && (files.length > 0 ? files.some(({ ref }) => ref === file) : file === undefined);
  }
  if ('attack' in action) {
    const { viruses, max } = options.attackLimit ?? { viruses: options.attack, max: Infinity };
    return (
      someOf(action.attack.viruses, viruses) && new Set([...action.attack.viruses, ...options.mustAttack]).size <= max
    );
  }
  if ('block' in action) {
    const { antiViruses = [], viruses = [] } = options.block ?? {};
    const limits = options.blockLimits ?? antiViruses.map((antiVirus) => ({ antiVirus, viruses, max: Infinity }));
    const limit = limits.find(({ antiVirus }) => antiVirus === action.block.antiVirus);
    return !!limit && someOf(action.block.viruses, limit.viruses) && action.block.viruses.length <= limit.max;
  }
  const programs = [...sides.FIRST.desktop, ...sides.SECOND.desktop];
  const pays = (pay: readonly string[], { cost, payWith }: { cost: number; payWith: string[] }) =>
    cost === 0
      ? pay.length === 0
      : someOf(pay, payWith) &&
        programs.reduce((total, { ref, memory }) => total + (pay.includes(ref) ? memory : 0), 0) >= cost;
  if ('run' in action) {
    const { program, command, pay } = action.run;
    return options.run.some((option) => option.ref === program && option.command === command && pays(pay, option));
  }
  const { input, pay, targets } = action.activate;
  return options.activate.some(
    (option) =>
      option.ref === input &&
      pays(pay, option) &&
      targets.length === option.targets.length &&
      targets.every((target, place) => option.targets[place]?.refs.includes(target)),
  );
}

/** Cards go by their codes, which keeps these texts short. */
export const bytes = (value: unknown) =>
  JSON.stringify(value, (key, inner: { code: string }) =>
    key === 'card' ? inner.code : key === 'abilities' ? undefined : inner,
  );
