/**
 * One empty list for all, which spares a replay thousands of them. It is cut from a list of objects because V8 marks a
 * literal `[]` as a list of numbers, and code that meets both kinds runs slower.
 */
export const NONE: readonly never[] = [{} as never].slice(1);
