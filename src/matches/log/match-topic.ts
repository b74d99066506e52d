/** The bus topic on which changes to a match are announced. */
export function matchTopic(matchId: string): string {
  return `match:${matchId}`;
}
