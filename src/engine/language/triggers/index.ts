import { Table } from '../../syntax/table.js';
import { onAttacks } from './attacks.js';
import { onBlocked } from './blocked.js';
import { onBlocks } from './blocks.js';
import { onBuffered } from './buffered.js';
import { onCost } from './cost.js';
import { onCountersReached } from './counters-reached.js';
import { onDealsDamage } from './deals-damage.js';
import { onDrawPhase } from './draw-phase.js';
import { onEndPhase } from './end-phase.js';
import { onEveryEndPhase } from './every-end-phase.js';
import { onFreed } from './freed.js';
import { onLeaves } from './leaves.js';
import { onOpponentActivates } from './opponent-activates.js';
import { onOpponentDrawPhase } from './opponent-draw-phase.js';
import { onOpponentEndPhase } from './opponent-end-phase.js';
import { onOpponentTakesDamage } from './opponent-takes-damage.js';
import { onPays } from './pays.js';
import { onProgramAttacks } from './program-attacks.js';
import { onProgramBlocks } from './program-blocks.js';
import { onProgramBuffered } from './program-buffered.js';
import { onProgramDealsDamage } from './program-deals-damage.js';
import { onProgramIsBlocked } from './program-is-blocked.js';
import { onProgramTerminated } from './program-terminated.js';
import { onProgramUploaded } from './program-uploaded.js';
import { onRun } from './run.js';
import { onSurvivesBlock } from './survives-block.js';
import { onTerminated } from './terminated.js';
import { onUploaded } from './uploaded.js';
import { onYouActivate } from './you-activate.js';
import { onYouRestore } from './you-restore.js';
import { onYouTakeDamage } from './you-take-damage.js';
import type { TriggerDetails, TriggerKind } from './kind.js';

/** To add a trigger, write its file, name it here, and have the rules raise its occasion. */
const KINDS = [
  onUploaded,
  onTerminated,
  onEndPhase,
  onAttacks,
  onBlocked,
  onDealsDamage,
  onBlocks,
  onDrawPhase,
  onBuffered,
  onFreed,
  onPays,
  onLeaves,
  onSurvivesBlock,
  onOpponentDrawPhase,
  onOpponentEndPhase,
  onEveryEndPhase,
  onProgramUploaded,
  onProgramTerminated,
  onProgramAttacks,
  onProgramBlocks,
  onProgramIsBlocked,
  onProgramDealsDamage,
  onProgramBuffered,
  onYouActivate,
  onOpponentActivates,
  onYouTakeDamage,
  onOpponentTakesDamage,
  onYouRestore,
  onCountersReached,
  onRun,
  onCost,
];

export type Trigger = (typeof KINDS)[number]['type'];

export const TRIGGERS: readonly Trigger[] = KINDS.map(({ type }) => type);

type AnyKind = TriggerKind<Trigger>;

export const TRIGGER_TABLE = new Table<{ type: Trigger } & TriggerDetails, AnyKind>(KINDS);
