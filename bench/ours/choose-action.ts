import { required } from '../../scripts/support/required.js';
import { PASS, type Action, type Activate, type ActivateOption } from '../../src/engine/index.js';
import type { SeenTable } from './operations.js';

/** Blocks, uploads, attacks or activates whenever it can. It reads the options alone, so choosing costs next to nothing. */
export function chooseAction({ prompt, sides, you }: SeenTable): Action {
  const options = required(prompt?.options, 'options for the Host who is asked');
  const { block, attack, free } = options;
  const upload = options.upload.find(({ memoryAfter }) => memoryAfter >= 0);
  const [input] = options.activate;

  if (block) return { block: { antiVirus: required(block.antiViruses[0], 'a blocker'), viruses: block.viruses } };
  if (upload) return { upload: { file: upload.ref } };
  if (attack.length > 0) return { attack: { viruses: attack } };
  if (input)
    return {
      activate: activation(
        input,
        required(
          sides.find(({ seat }) => seat === you),
          'a side',
        ),
      ),
    };
  return options.pass ? PASS : { free: { virus: required(free[0], 'a Virus to free') } };
}

function activation(
  { ref, cost, payWith, targets }: ActivateOption,
  { desktop }: SeenTable['sides'][number],
): Activate {
  const pay = [];
  let paid = 0;
  for (const program of desktop) {
    if (paid >= cost || !payWith.includes(program.ref)) continue;
    pay.push(program.ref);
    paid += program.memory;
  }
  return { input: ref, pay, targets: targets.map(({ refs }) => required(refs[0], 'a target')) };
}
