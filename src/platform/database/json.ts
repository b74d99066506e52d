import type { Prisma } from './prisma.js';

/** Prisma's JSON type refuses interfaces, though plain data typed by one stores as well as any. */
export function asJson(data: object): Prisma.InputJsonObject {
  return data;
}
