import { emit, type File, type Game, type Program, type Side } from './game.js';
import { SEATS } from './seat.js';

/** A card's current Memory: the printed value plus all changes, or 0 if that is negative. */
export function memoryOf({ card, change = 0 }: File & Partial<Program>): number {
  return Math.max(0, card.memory + change);
}

export function totalMemory(programs: readonly Program[]): number {
  return programs.reduce((total, program) => total + memoryOf(program), 0);
}

/** What a card adds to its Host's Memory while it is on the Desktop. */
export function memoryGivenBy(file: File): number {
  return file.card.kind === 'VIRUS' ? -memoryOf(file) : memoryOf(file);
}

export function hostMemory(desktop: readonly Program[]): number {
  return desktop.reduce((memory, program) => memory + memoryGivenBy(program), 0);
}

export function setDesktop(side: Side, desktop: readonly Program[]): void {
  side.desktop = desktop;
  side.memory = hostMemory(desktop);
}

export function changeMemory(game: Game, { owner, ref }: File, amount: number): void {
  const side = game.sides[owner];
  const desktop = side.desktop.map((program) =>
    program.ref === ref ? { ref, owner, card: program.card, change: program.change + amount } : program,
  );
  setDesktop(side, desktop);
}

export function endChanges(game: Game): void {
  for (const seat of SEATS) {
    const changed = game.sides[seat].desktop.filter((program) => program.change !== 0);
    if (changed.length === 0) continue;
    for (const program of changed) changeMemory(game, program, -program.change);
    emit(game, { type: 'CHANGES_ENDED', seat, cards: changed });
  }
}
