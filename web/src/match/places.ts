import type { File, Program, Table } from './documents';

export function programsOf(table: Table): Program[] {
  return table.sides.flatMap((side) => side.desktop);
}

export function programAt(table: Table, ref: string): Program | undefined {
  return programsOf(table).find((program) => program.ref === ref);
}

/** The total Memory of some Programs. */
export function memoryOf(table: Table, refs: string[]): number {
  return refs.reduce((total, ref) => total + (programAt(table, ref)?.memory ?? 0), 0);
}

/** Any card that the viewer can see, those that only the prompt shows included. */
export function fileAt(table: Table, ref: string): File | undefined {
  return [
    ...table.sides.flatMap((side) => [...side.desktop, ...(side.hand ?? []), ...side.recycleBin, ...side.archive]),
    ...programsOf(table).flatMap(({ attachments }) => attachments),
    ...table.chain.map(({ input }) => input),
    ...(table.prompt?.options?.choose?.files ?? []),
  ].find((file) => file.ref === ref);
}

/** Whether the board draws the card, as it does for the Desktops and the viewer's Hand. */
export function isOnBoard(table: Table, ref: string): boolean {
  return table.sides.some(({ desktop, hand }) => [...desktop, ...(hand ?? [])].some((file) => file.ref === ref));
}

/** Such as "ada's Archive". Undefined for a card that only the prompt shows. */
export function placeOf(table: Table, ref: string): string | undefined {
  return table.sides
    .flatMap(({ host: { username }, desktop, hand, recycleBin, archive }) => [
      { name: `${username}'s Desktop`, files: desktop },
      { name: 'Your Hand', files: hand ?? [] },
      { name: `${username}'s Recycle Bin`, files: recycleBin },
      { name: `${username}'s Archive`, files: archive },
    ])
    .find(({ files }) => files.some((file) => file.ref === ref))?.name;
}
