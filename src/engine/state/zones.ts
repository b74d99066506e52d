import { ZONES, type Zone } from '../cards/selector.js';
import type { Ref } from './action.js';
import type { File, Game, Side } from './game.js';
import { changed, inRange, isProgram, memoryGivenBy, type Program, type ProgramState } from './program.js';
import { withRef } from './refs.js';
import { SEATS } from './seat.js';

/** Where a card can go from a Desktop, as a field of `Side`. */
export type Pile = 'hand' | 'recycleBin' | 'archive';

const FIELDS = {
  DESKTOP: 'desktop',
  RECYCLE_BIN: 'recycleBin',
  ARCHIVE: 'archive',
  HAND: 'hand',
  DIRECTORY: 'directory',
} as const satisfies Record<Zone, keyof Side>;

export function cardsOf(side: Side, zone: Zone): readonly File[] {
  return side[FIELDS[zone]];
}

export function onDesktop({ sides }: Game, ref: Ref | null): Program | undefined {
  return withRef(sides.FIRST.desktop, ref) ?? withRef(sides.SECOND.desktop, ref);
}

/** The card as it is now, and its zone. Undefined for an Input on the chain, and a created Program that has left. */
export function locate(game: Game, { ref, owner }: File): { file: File; zone: Zone } | undefined {
  for (const zone of ZONES) {
    const file = zone === 'DESKTOP' ? onDesktop(game, ref) : withRef(cardsOf(game.sides[owner], zone), ref);
    if (file) return { file, zone };
  }
  return undefined;
}

export function without<T extends File>(zone: readonly T[], file: File): T[] {
  return zone.filter((other) => other.ref !== file.ref);
}

export function put(game: Game, file: File, pile: Pile): void {
  const side = game.sides[file.owner];
  if (pile === 'hand') side.hand = [...side.hand, file];
  else if (pile === 'recycleBin') side.recycleBin = [...side.recycleBin, file];
  else side.archive = [...side.archive, file];
}

/** Takes a card that is not a Program out of whichever zone holds it. */
export function takeFromPile(game: Game, file: File): void {
  const side = game.sides[file.owner];
  if (withRef(side.hand, file.ref)) side.hand = without(side.hand, file);
  else if (withRef(side.recycleBin, file.ref)) side.recycleBin = without(side.recycleBin, file);
  else if (withRef(side.archive, file.ref)) takeFromArchive(game, file);
  else side.directory = without(side.directory, file);
}

/** Whatever kept it there no longer does. */
function takeFromArchive(game: Game, file: File): void {
  const { sides } = game;
  sides[file.owner].archive = without(sides[file.owner].archive, file);
  const holders = [...sides.FIRST.desktop, ...sides.SECOND.desktop].filter(({ holding }) => holding.includes(file.ref));
  changePrograms(game, holders, ({ holding }) => ({ holding: holding.filter((ref) => ref !== file.ref) }));
}

export function setDesktop(side: Side, desktop: readonly Program[]): void {
  let memory = 0;
  let features = 0;
  for (const program of desktop) {
    memory += memoryGivenBy(program, inRange(program.base.memory));
    features |= program.abilities.features;
  }
  side.desktop = desktop;
  side.memory = memory;
  side.features = features;
}

export function eitherDesktopHas({ sides }: Game, feature: number): boolean {
  return ((sides.FIRST.features | sides.SECOND.features) & feature) !== 0;
}

/** Changes Programs in their places. They must be as they are now, not as they were. */
export function changePrograms(
  game: Game,
  programs: readonly Program[],
  changesTo: (program: Program) => Partial<ProgramState>,
): void {
  for (const seat of SEATS) {
    const side = game.sides[seat];
    let desktop: Program[] | undefined;
    for (const program of programs) {
      const place = program.host === seat ? side.desktop.indexOf(program) : -1;
      if (place >= 0) (desktop ??= side.desktop.slice())[place] = changed(program, changesTo(program));
    }
    if (desktop) setDesktop(side, desktop);
  }
}

/** Takes Programs off their Desktops, and so out of the attack. */
export function takeFromDesktops(game: Game, programs: readonly Program[]): void {
  const stays = (ref: Ref): boolean => withRef(programs, ref) === undefined;
  for (const seat of SEATS) {
    if (!programs.some(({ host }) => host === seat)) continue;
    const side = game.sides[seat];
    setDesktop(
      side,
      side.desktop.filter(({ ref }) => stays(ref)),
    );
  }

  const { attack } = game;
  if (attack === null) return;
  game.attack = {
    viruses: attack.viruses.filter(stays),
    blocker: attack.blocker !== null && stays(attack.blocker) ? attack.blocker : null,
    blocked: attack.blocked.filter(stays),
  };
}

export function programsAmong(files: readonly File[]): Program[] {
  return files.filter(isProgram);
}

export function virusesOf(side: Side): Program[] {
  return side.desktop.filter((program) => program.card.kind === 'VIRUS');
}

export function antiVirusesOf(side: Side): Program[] {
  return side.desktop.filter((program) => program.card.kind === 'ANTI_VIRUS');
}
