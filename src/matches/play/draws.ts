import { BOT_USERNAME } from '../../accounts/hosts.service.js';
import { opponentOf, type Seat } from '../../engine/index.js';
import { amended, type MatchChange, type MatchRow } from '../match-row.js';

/** Why a Host may not make a new offer of a draw, or null if they may. */
export function whyNoDrawOffer(row: MatchRow, seat: Seat): string | null {
  const { username } = row.hosts[opponentOf(seat)];
  if (username === BOT_USERNAME) return `${username} never agrees to a draw.`;
  if (row.drawVersions[seat] !== row.version) return null;
  return 'You have offered a draw already. You can offer another once the match has moved on.';
}

export function drawOffered(row: MatchRow, by: Seat): MatchChange {
  const { version } = row;
  return amended(row, {
    drawOffer: by,
    drawVersions: { ...row.drawVersions, [by]: version },
    drawEvents: [...(row.drawEvents ?? []), { kind: 'DRAW_OFFERED', by, version }],
  });
}

export function drawDeclined(row: MatchRow, by: Seat): MatchChange {
  const declined = { kind: 'DRAW_DECLINED', by, version: row.version } as const;
  return amended(row, { drawOffer: null, drawEvents: [...(row.drawEvents ?? []), declined] });
}

/** If the opponent has not been told of the offer yet, they never are. */
export function drawWithdrawn(row: MatchRow, by: Seat): MatchChange {
  const others = row.drawEvents?.filter((event) => event.kind !== 'DRAW_OFFERED' || event.by !== by);
  return amended(row, { drawOffer: null, drawEvents: others ?? null });
}
