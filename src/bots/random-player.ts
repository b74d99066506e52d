import { PASS, type Action, type ActivateOption, type Ref, type View } from '../engine/index.js';
import { oneOf, type Random } from './random.js';

/**
 * A legal action for the Host who is asked. Passing, each upload, Input, Command and choice, attacking, blocking and
 * each Virus to free are equally likely; the cards that an action then needs are picked at random too.
 */
export function randomAction(view: View, random: Random): Action {
  const options = view.prompt?.options;
  if (!options) throw new Error('Only the view of the Host who is asked has options.');

  const { attack, mustAttack, attackLimit, block, blockLimits, choose } = options;
  const actions: Action[] = [
    ...options.upload.map(({ ref }) => ({ upload: { file: ref } })),
    ...options.activate.map((option) => {
      const pay = randomPayers(view, option, random);
      return { activate: { input: option.ref, pay, targets: option.targets.map(({ refs }) => oneOf(refs, random)) } };
    }),
    ...options.free.map((virus) => ({ free: { virus } })),
    ...options.run.map((option) => ({
      run: { program: option.ref, command: option.command, pay: randomPayers(view, option, random) },
    })),
    ...(choose?.files ?? []).map(({ ref }) => ({ choose: { file: ref } })),
    ...(choose?.modes ?? []).map((_, mode) => ({ choose: { mode } })),
  ];
  if (options.pass) actions.push(PASS);
  if (attackLimit) {
    const viruses = new Set([...mustAttack, ...someOf(attackLimit.viruses, random)]);
    actions.push({ attack: { viruses: [...viruses].slice(0, attackLimit.max) } });
  } else if (attack.length > 0) {
    actions.push({ attack: { viruses: someOf(attack, random) } });
  }
  if (blockLimits) {
    const { antiVirus, viruses, max } = oneOf(blockLimits, random);
    actions.push({ block: { antiVirus, viruses: someOf(viruses, random).slice(0, max) } });
  } else if (block) {
    actions.push({ block: { antiVirus: oneOf(block.antiViruses, random), viruses: someOf(block.viruses, random) } });
  }
  return oneOf(actions, random);
}

function randomPayers(
  { sides }: View,
  { cost, payWith }: Pick<ActivateOption, 'cost' | 'payWith'>,
  random: Random,
): Ref[] {
  const programs = [...sides.FIRST.desktop, ...sides.SECOND.desktop];
  let spare = programs.filter((program) => payWith.includes(program.ref));
  const pay: Ref[] = [];
  for (let paid = 0; paid < cost;) {
    const payer = oneOf(spare, random);
    spare = spare.filter((program) => program !== payer);
    pay.push(payer.ref);
    paid += payer.memory;
  }
  return pay;
}

/** At least one. */
function someOf<T>(items: readonly T[], random: Random): T[] {
  const sure = oneOf(items, random);
  return items.filter((item) => item === sure || random() < 0.5);
}
