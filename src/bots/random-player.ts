import { PASS, type Action, type ActivateOption, type Ref, type View } from '../engine/index.js';

/** Like `Math.random`: at least 0 and less than 1. */
export type Random = () => number;

/** A quick, repeatable stream for simulations (a Weyl sequence through MurmurHash3's finaliser). Not for secrets. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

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

function oneOf<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)] as T;
}

/** At least one. */
function someOf<T>(items: readonly T[], random: Random): T[] {
  const sure = oneOf(items, random);
  return items.filter((item) => item === sure || random() < 0.5);
}
