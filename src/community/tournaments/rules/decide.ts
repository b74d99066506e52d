import type { PairingOutcome, TournamentKind } from '../tournament.shapes.js';
import type { Seeded } from './standings.js';

/** How many more matches than `bestOf` a knockout pairing may take because of draws. */
const EXTRA_MATCHES = 2;

export interface Decision {
  readonly outcome: PairingOutcome;
  readonly winnerId: string | null;
}

/** Null while the pairing needs more play. `winners` has one for each match that counts, with null for a draw. */
export function decide(
  { kind, bestOf }: { kind: TournamentKind; bestOf: number },
  hosts: readonly Seeded[],
  winners: readonly (string | null)[],
): Decision | null {
  const winsOf = ({ id }: Seeded): number => winners.filter((winner) => winner === id).length;
  const [leader, other] = hosts.toSorted(
    (a, b) => winsOf(b) - winsOf(a) || Number(b.playing) - Number(a.playing) || a.seed - b.seed,
  );
  if (leader === undefined || other === undefined) return { outcome: 'BYE', winnerId: leader?.id ?? null };

  if (kind !== 'KNOCKOUT' && winners.length > 0) return { outcome: 'PLAYED', winnerId: winners[0] ?? null };
  if (winsOf(leader) > bestOf / 2 || winners.length >= bestOf + EXTRA_MATCHES) {
    return { outcome: 'PLAYED', winnerId: leader.id };
  }
  const able = hosts.filter(({ playing }) => playing);
  if (able.length === 2) return null;
  // A bracket needs somebody to go on, even if only to forfeit again.
  return { outcome: 'FORFEIT', winnerId: able[0]?.id ?? (kind === 'KNOCKOUT' ? leader.id : null) };
}
