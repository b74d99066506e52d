/** Hints that a match may look different to someone. */
export function matchTopic(matchId: string): string {
  return `match:${matchId}`;
}
