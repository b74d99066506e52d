import { hasTrait, isTargeted, type Operation, type Selector } from '../cards/card.js';
import { emit, type File, type Game, type Process } from '../state/game.js';
import { deleteAtRandom, draw } from './hand.js';
import { changeMemory } from '../state/memory.js';
import { opponentOf } from '../state/seat.js';
import { select } from './selectors.js';
import { damage, restore } from './system-points.js';
import { terminate } from './triggers.js';
import { moveFile, moveProgram, put } from '../state/zones.js';

type OperationOnCards = Extract<Operation, { selector: Selector }>;

/** Runs the next operation of the Process under way. An Input's last one takes it to the Recycle Bin. */
export function runNextOperation(game: Game, process: Process): void {
  const { source, trigger, operations, targets, answers } = process;
  const operation = operations[0];
  if (operation === undefined) {
    game.underWay = null;
    if (trigger === null) {
      leaveChain(game, source);
      emit(game, { type: 'RESOLVED', seat: source.owner, source });
    }
    return;
  }

  game.underWay = {
    source,
    trigger,
    operations: operations.slice(1),
    targets: isTargeted(operation) ? targets.slice(1) : targets,
    answers,
  };
  if (!run(game, operation, process)) emit(game, { type: 'HAD_NO_EFFECT', seat: source.owner, source, operation });
}

/** Returns whether the operation found anything to act on. */
function run(game: Game, operation: Operation, process: Process): boolean {
  const { source } = process;
  switch (operation.type) {
    case 'DEAL_DAMAGE':
      damage(game, opponentOf(source.owner), operation.amount, [source]);
      return true;
    case 'TAKE_DAMAGE':
      damage(game, source.owner, operation.amount, [source]);
      return true;
    case 'RESTORE':
      restore(game, source, operation.amount);
      return true;
    case 'DRAW':
      draw(game, source.owner, operation.amount);
      return true;
    case 'DELETE':
      return deleteAtRandom(game, source.owner, operation.amount, source);
    case 'OPPONENT_DELETES':
      return deleteAtRandom(game, opponentOf(source.owner), operation.amount, source);
    case 'CANCEL':
      return cancel(game, process);
    default: {
      const selected = select(game, operation.selector, source, process.targets[0]);
      for (const owner of [source.owner, opponentOf(source.owner)]) {
        const cards = selected.filter((file) => file.owner === owner);
        if (cards.length === 0) continue;
        for (const file of cards) actOn(game, operation, file);
        emit(
          game,
          operation.type === 'CHANGE_MEMORY'
            ? { type: 'MEMORY_CHANGED', seat: owner, source, cards, amount: operation.amount }
            : { type: PAST_TENSE[operation.type], seat: owner, source, cards },
        );
      }
      return selected.length > 0;
    }
  }
}

const PAST_TENSE = { TERMINATE: 'TERMINATED', BUFFER: 'BUFFERED', ARCHIVE: 'ARCHIVED' } as const;

function actOn(game: Game, operation: OperationOnCards, file: File): void {
  if (operation.type === 'CHANGE_MEMORY') {
    changeMemory(game, file, operation.amount);
  } else if (operation.type === 'TERMINATE') {
    terminate(game, file);
  } else {
    const destination = operation.type === 'BUFFER' ? 'hand' : 'archive';
    if (operation.selector.zone === 'DESKTOP') moveProgram(game, file, destination);
    else moveFile(game, file, 'recycleBin', destination);
  }
}

function cancel(game: Game, { source, answers }: Process): boolean {
  const answered = game.chain.find(({ input }) => input.ref === answers)?.input;
  if (answered === undefined || hasTrait(answered.card, 'CANNOT_BE_CANCELLED')) return false;
  leaveChain(game, answered);
  emit(game, { type: 'CANCELLED', seat: answered.owner, source, cards: [answered] });
  return true;
}

function leaveChain(game: Game, file: File): void {
  game.chain = game.chain.filter(({ input }) => input.ref !== file.ref);
  if (game.chain.length === 0) game.resolving = false;
  put(game, file, 'recycleBin');
}
