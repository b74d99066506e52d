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
 * A legal action for the Host who is asked. Passing, each upload, each Input, attacking, blocking and each Virus to
 * free are equally likely; the cards that an action then needs are picked at random too.
 */
export function randomAction(view: View, random: Random): Action {
  const options = view.prompt?.options;
  if (!options) throw new Error('Only the view of the Host who is asked has options.');

  const { attack, block } = options;
  const actions: Action[] = [
    ...options.upload.map(({ ref }) => ({ upload: { file: ref } })),
    ...options.activate.map((option) => randomActivation(view, option, random)),
    ...options.free.map((virus) => ({ free: { virus } })),
  ];
  if (options.pass) actions.push(PASS);
  if (attack.length > 0) actions.push({ attack: { viruses: someOf(attack, random) } });
  if (block) {
    actions.push({ block: { antiVirus: oneOf(block.antiViruses, random), viruses: someOf(block.viruses, random) } });
  }
  return oneOf(actions, random);
}

function randomActivation({ sides }: View, { ref, cost, payWith, targets }: ActivateOption, random: Random): Action {
  const programs = [...sides.FIRST.desktop, ...sides.SECOND.desktop];
  let spare = programs.filter((program) => payWith.includes(program.ref));
  const pay: Ref[] = [];
  for (let paid = 0; paid < cost;) {
    const payer = oneOf(spare, random);
    spare = spare.filter((program) => program !== payer);
    pay.push(payer.ref);
    paid += payer.memory;
  }
  return { activate: { input: ref, pay, targets: targets.map(({ refs }) => oneOf(refs, random)) } };
}

function oneOf<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)] as T;
}

/** At least one. */
function someOf<T>(items: readonly T[], random: Random): T[] {
  const sure = oneOf(items, random);
  return items.filter((item) => item === sure || random() < 0.5);
}
