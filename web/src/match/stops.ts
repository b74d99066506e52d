import type { Schema } from '../api/graphql';

export const STOP_NAMES: Record<Schema<'Stop'>, string> = {
  OWN_DRAW: 'After my draw',
  OWN_DAMAGE: 'After the block, before my attack lands',
  OWN_END: 'Before my turn ends',
  OPPONENT_DRAW: "After my opponent's draw",
  OPPONENT_DAMAGE: "Before my opponent's attack lands",
  OPPONENT_END: "Before my opponent's turn ends",
  RESPOND: 'When my opponent activates an Input',
};
