/** Blocks, uploads, attacks or activates whenever it can. It reads the options alone, so choosing costs next to nothing. */
export function chooseAction({ prompt: { options }, sides, you }) {
  const { block, attack, free } = options;
  const upload = options.upload.find(({ memoryAfter }) => memoryAfter >= 0);
  const [input] = options.activate;

  if (block) return { block: { antiVirus: block.antiViruses[0], viruses: block.viruses } };
  if (upload) return { upload: { file: upload.ref } };
  if (attack.length > 0) return { attack: { viruses: attack } };
  if (input) return { activate: activation(input, sides.find(({ seat }) => seat === you).desktop) };
  return options.pass ? { pass: true } : { free: { virus: free[0] } };
}

function activation({ ref, cost, payWith, targets }, desktop) {
  const pay = [];
  let paid = 0;
  for (const program of desktop) {
    if (paid >= cost || !payWith.includes(program.ref)) continue;
    pay.push(program.ref);
    paid += program.memory;
  }
  return { input: ref, pay, targets: targets.map(({ refs }) => refs[0]) };
}
