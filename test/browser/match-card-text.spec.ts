import { review } from './support/review.js';
import { Player } from './support/table.js';
import { expect, PHONE, test } from './support/test.js';
import { startWrittenMatch } from './support/written-match.js';

// With a deck of ten, the first Host holds every card on turn 9 and the second on turn 10, whatever the shuffle.

test('a Host chooses modes and cards, runs Commands, and plans both', async ({ server, visit }) => {
  const match = await startWrittenMatch(server, 'asking', [
    ['Vault', 'ANTI_VIRUS', 2, 'Your Inputs cost 1 less.', 4],
    [
      'Oracle',
      'ANTI_VIRUS',
      3,
      'When uploaded: choose one: deal 1 Critical Damage; or put 2 counters on this. Run, remove 2 counters: deal 2 Critical Damage. Run, pay 2: prevent the next 2 Critical Damage this turn.',
    ],
    ['Shredder', 'ANTI_VIRUS', 1, 'When uploaded: you may Archive 2 chosen Files in your Hand.'],
    ['Curator', 'ANTI_VIRUS', 1, 'When uploaded: look at a chosen File in the Archive.'],
    [
      'Spy',
      'ANTI_VIRUS',
      1,
      "When uploaded: reveal every File in your opponent's Hand, then Delete a chosen Virus in your opponent's Hand.",
    ],
    ['Recall', 'INPUT', 3, 'Buffer a chosen File in the Archive.'],
    ['Dial', 'ANTI_VIRUS', 1, 'Run: choose one: deal 3 Critical Damage; or restore 1 System Point.'],
  ]);
  await match.passUntil(9, 'UPLOAD');
  const host = new Player(await visit(match.first, match.path, PHONE), match.first);
  const rival = new Player(await visit(match.second, match.path), match.second);
  const vitals = (of: Player) => rival.page.getByRole('region', { name: of.user.username, exact: true });

  await test.step('a mode is picked and then confirmed, and no pass can take one', async () => {
    await host.upload('Oracle');
    await host.isAsked('choose what Oracle does');
    await expect(rival.prompt).toContainText('must choose what Oracle does');
    await expect(host.button('Pass')).toHaveCount(0);
    await expect(host.button('Choose')).toBeDisabled();
    await host.button('Read Oracle').click();
    await expect(host.dialog).toContainText('When uploaded: choose one');
    await host.button('Close').click();
    await host.page.getByRole('radio', { name: 'Put 2 counters on this' }).check();
    await review(host.page, 'choose-mode');
    await host.send('Choose');
    await expect(rival.slot(host, 'Oracle')).toContainText('2 counters');
    await expect(rival.slot(host, 'Oracle')).toContainText('Command');
  });

  await test.step('one of two Commands is paid for, and the other spends counters', async () => {
    await host.upload('Vault');
    await host.button('Run a Command of Oracle').click();
    await host.page.getByRole('radio', { name: /pay 2/ }).check();
    await expect(host.button('Run Command')).toBeDisabled();
    await host.card(host, 'Vault').click();
    await review(host.page, 'command');
    await host.send('Run Command');
    await expect(vitals(host)).toContainText('Prevents 2 damage this turn');

    await host.button('Run a Command of Oracle').click();
    await host.send('Run Command');
    await expect(vitals(rival)).toContainText('18 System Points');
    await expect(host.button('Run a Command of Oracle')).toHaveCount(0);
  });

  await test.step('a yes leads to cards from the Hand, on the table or enlarged', async () => {
    await host.upload('Shredder');
    await host.page.getByRole('radio', { name: 'Yes' }).check();
    await host.send('Choose');
    await host.card('Hand', 'Vault').click();
    await review(host.page, 'choose-hand');
    await host.send('Choose');
    await host.page.getByRole('button', { name: /^See \d cards/ }).click();
    await host.dialog
      .getByRole('button', { name: /^Vault/ })
      .last()
      .click();
    await host.send('Choose Vault');
    await expect(vitals(host)).toContainText('Archive 2');
  });

  await test.step('a card is chosen from a pile', async () => {
    await host.upload('Curator');
    await expect(host.dialog).toContainText(`${host.user.username}'s Archive`);
    await host.dialog
      .getByRole('button', { name: /^Vault/ })
      .first()
      .click();
    await host.send('Choose Vault');
  });

  await test.step('nothing fits, and what was revealed can be read on a later visit', async () => {
    await host.upload('Spy');
    await host.isAsked('Nothing fits');
    await review(host.page, 'nothing-fits');
    await host.send('Continue');

    await host.page.reload();
    await host.page.locator('[data-type=REVEALED]').getByRole('button', { name: 'See the cards' }).click();
    await expect(host.dialog.locator('.card')).toHaveCount(9);
    await review(host.page, 'revealed');
    await host.button('Close').click();

    const spectator = await visit(null, match.path);
    await expect(spectator.locator('[data-type=REVEALED]')).toContainText('to both Hosts');
    await expect(spectator.locator('[data-type=REVEALED]').getByRole('button')).toHaveCount(0);
  });

  await test.step('an Input costs less than is printed, and targets the Archive', async () => {
    await host.upload('Dial');
    await host.upload('Vault');
    await host.send('Pass');
    await expect(host.slot('Hand', 'Recall')).toContainText('Costs 2 now');
    await host.card('Hand', 'Recall').click();
    await host.dialog
      .getByRole('button', { name: /^Vault/ })
      .first()
      .click();
    await host.isAsked('Card text makes Recall cost 2, not 3.');
    await host.card(host, 'Vault').click();
    await review(host.page, 'cheaper');
    await host.send('Activate');
    await expect(vitals(host)).toContainText('Archive 1');
  });

  await test.step('a saved plan names its mode in words, and is played', async () => {
    await match.passUntil(10, 'UPLOAD');
    await host.button('Plan ahead').click();
    await host.button('Run a Command of Dial').click();
    await host.button('Run Command').click();
    await host.page.getByRole('radio', { name: 'Deal 3 Critical Damage' }).check();
    await host.button('Choose').click();
    const words = ['Run a Command of Dial', 'Choose “deal 3 Critical Damage” for Dial'];
    await expect(host.prompt.getByRole('listitem')).toHaveText(words);
    await review(host.page, 'plan-mode');
    await host.button('Save plan').click();
    await expect(host.button('Clear plan')).toBeVisible();
    await host.page.reload();
    await expect(host.page.getByRole('region', { name: 'Orders' }).getByRole('listitem')).toHaveText(words);

    await rival.send('Pass');
    await expect(vitals(rival)).toContainText('15 System Points');
  });
});

test('Programs show what card text did to them, and attack and block under its limits', async ({ server, visit }) => {
  const match = await startWrittenMatch(server, 'limits', [
    ['Foundry', 'ANTI_VIRUS', 9, 'When uploaded: create 2 Viruses tagged Bot with Memory 1.'],
    ['Gate', 'ANTI_VIRUS', 4, 'Your opponent cannot attack with more than 3 Viruses. Cannot block more than 1 Virus.'],
    ['Leech', 'VIRUS', 1, 'Must attack.'],
    ['Wraith', 'VIRUS', 1, 'Cannot be blocked by Anti-Viruses with Memory 4 or less.'],
    ['Mule', 'VIRUS', 1, 'When this attacks: take 1 Critical Damage.', 2],
    ['Thief', 'ANTI_VIRUS', 2, 'When uploaded: take control of a chosen enemy Virus, then give it "Loses its text".'],
    ['Jailer', 'ANTI_VIRUS', 2, 'When uploaded: Archive a chosen enemy Virus until this leaves the Desktop.'],
    ['Coin', 'ANTI_VIRUS', 1, ''],
    [
      'Graft',
      'INPUT',
      1,
      'Attach this to a chosen Virus, giving it +1 Memory and +1 Critical Damage and "Cannot be Terminated" and "When this attacks: restore 1 System Point".',
    ],
  ]);
  await match.passUntil(9, 'UPLOAD');
  await match.upload('Foundry', 'Coin', 'Leech', 'Wraith', 'Mule', 'Mule');
  await match.passUntil(10, 'UPLOAD');
  await match.upload('Gate');
  const attacker = new Player(await visit(match.first, match.path, PHONE), match.first);
  const defender = new Player(await visit(match.second, match.path, PHONE), match.second);

  await test.step('Programs are chosen on a Desktop, to be taken and to be held', async () => {
    for (const name of ['Thief', 'Jailer']) {
      await defender.upload(name);
      await defender.isAsked(`choose a card for ${name}`);
      await defender.card(attacker, 'Mule').click();
      await defender.send('Choose');
    }
  });

  await test.step('an attack holds those that must, and stops at the limit', async () => {
    await match.passUntil(11, 'ATTACK');
    await attacker.card('Hand', 'Graft').click();
    await attacker.button('Read Graft').click();
    await expect(attacker.dialog).toContainText('restore 1 System Point');
    await attacker.button('Close').click();
    await attacker.card(attacker, 'Wraith').click();
    await attacker.card(attacker, 'Coin').click();
    await attacker.send('Activate');
    await defender.send('Pass');

    await attacker.isAsked('Card text lets at most 3 Viruses attack.');
    await attacker.isAsked('Leech must attack');
    await expect(attacker.button('Pass')).toHaveCount(0);
    await review(attacker.page, 'must-attack');
    await attacker.card(attacker, 'Wraith').click();
    await attacker.slot(attacker, 'Leech').locator('.piece').click();
    await attacker.card(attacker, 'Bot Virus').click();
    await attacker.isAsked('Attacking with Leech, Wraith and Bot Virus.');
    await expect(attacker.card(attacker, 'Bot Virus')).toHaveCount(0);
    await review(attacker.page, 'attack-limit');
    await attacker.send('Attack');
  });

  await test.step('each blocker offers what it may block, and says why', async () => {
    await defender.card(attacker, 'Bot Virus').click();
    await defender.card(defender, 'Gate').click();
    await defender.isAsked('Gate may block at most 1 Virus. Gate cannot block Wraith.');
    await defender.isAsked('Wraith: “Cannot be blocked by Anti-Viruses with Memory 4 or less.”');
    await expect(defender.zone(attacker).locator('[aria-pressed=false]')).toHaveCount(0);
    await review(defender.page, 'block-limit');
    await defender.card(defender, 'Jailer').click();
    await defender.card(attacker, 'Leech').click();
    await defender.send('Block');
    await expect(attacker.page.getByRole('log')).toContainText('blocks Bot Virus and Leech with Jailer');
  });

  async function expectMarks(viewer: Player) {
    await expect(viewer.slot(attacker, 'Bot Virus')).toContainText('Created');
    await expect(viewer.slot(attacker, 'Wraith')).toContainText('printed 1');
    await expect(viewer.slot(attacker, 'Wraith').locator('[data-mark]')).toHaveText([
      '2 damage',
      'Cannot be Terminated',
      'When this attacks: restore 1 System Point',
      'Graft attached',
    ]);
    await expect(viewer.slot(defender, 'Mule').locator('[data-mark]')).toHaveText([
      'Loses its text',
      `Owned by ${attacker.user.username}`,
    ]);
    await expect(viewer.slot(defender, 'Jailer')).toContainText('Holds Mule');
    await expect(viewer.slot(defender, 'Gate').locator('[data-mark]')).toHaveCount(0);
  }

  await test.step('a spectator sees the marks, and so does the replay', async () => {
    const spectator = new Player(await visit(null, match.path), attacker.user);
    await expectMarks(spectator);
    await spectator.page.getByRole('button', { name: /^Wraith: 2 damage/ }).click();
    await expect(spectator.dialog).toContainText('Attach this to a chosen Virus');
    await review(spectator.page, 'marks-explained');

    await server.graphql(match.second, 'mutation ($id: ID!) { concede(matchId: $id) { id } }', { id: match.id });
    await attacker.button('First step').click();
    await expect(attacker.zone(attacker)).toContainText('Empty Desktop');
    await attacker.button('Last step').click();
    await attacker.button('Previous step').click();
    await expectMarks(attacker);
  });
});

test('a Host searches a Directory of 30 cards, and fills a Desktop with 30 Programs', async ({ server, visit }) => {
  const match = await startWrittenMatch(server, 'swarm', [
    [
      'Seeker',
      'ANTI_VIRUS',
      9,
      'Run: Buffer a chosen File in your Directory. When uploaded: create 9 Viruses tagged Drone with Memory 1.',
      31,
    ],
    ['Needle', 'INPUT', 1, 'Deal 1 Critical Damage.', 5],
  ]);
  await match.passUntil(1, 'UPLOAD');
  await match.upload('Seeker');
  const host = new Player(await visit(match.first, match.path, PHONE), match.first);

  await test.step('a plan stops where it would look into the Directory', async () => {
    await host.button('Plan ahead').click();
    await host.isAsked('not yet sent');
    await host.button('Run a Command of Seeker').click();
    await host.button('Run Command').click();
    await expect(host.prompt).toHaveAttribute('data-asked', 'false');
    await review(host.page, 'plan-hidden');
    await host.send('Play plan');
  });

  await test.step('the search can be put aside and taken up again', async () => {
    await expect(host.dialog.locator('.card')).toHaveCount(30);
    await expect(host.button('Pick a card first')).toBeDisabled();
    await host.button('Close').click();
    await host.button('See 30 cards').click();
    await host.dialog
      .getByRole('button', { name: /^Seeker/ })
      .nth(12)
      .click();
    await expect(host.button('Choose Seeker')).toBeInViewport({ ratio: 1 });
    await review(host.page, 'search');
  });

  await test.step('a choice outlasts a cut connection, and closes the search on a second device', async () => {
    const laptop = new Player(await visit(match.first, match.path), match.first);
    await expect(laptop.dialog).toBeVisible();
    await host.page.route('**/graphql', (route) => route.abort());
    await host.button('Choose Seeker').dblclick();
    await expect(host.button('Sending…')).toBeDisabled();
    await host.page.unroute('**/graphql');

    for (const device of [host, laptop]) {
      await expect(device.dialog).toHaveCount(0);
      await device.isAsked('You may upload');
      await expect(device.zone('Hand').locator('.card')).toHaveCount(6);
    }
  });

  await match.upload('Seeker');
  await match.passUntil(2, 'UPLOAD');
  await match.upload('Seeker');
  await match.passUntil(3, 'UPLOAD');
  await host.page.getByRole('button', { name: 'Run a Command of Seeker' }).first().click();
  await host.send('Run Command');
  await host.dialog
    .getByRole('button', { name: /^Seeker/ })
    .first()
    .click();
  await host.send('Choose Seeker');
  await host.upload('Seeker');
  await host.send('Pass');

  await expect(host.zone(host).locator('.card')).toHaveCount(30);
  await host.button('Pick all attackers').click();
  await host.isAsked('Attacking with 27 copies of Drone Virus.');
  await expect(host.button('Attack')).toBeInViewport({ ratio: 1 });
  await review(host.page, 'thirty');
});

test('the rules page explains each phrase as the server does', async ({ server, visit }) => {
  const { vocabulary } = await server.graphql(null, '{ vocabulary { traits { phrase meaning } } }');
  const page = await visit(null, '/rules');

  await page.getByText('Traits', { exact: true }).click();

  const phrases = page.getByRole('region', { name: 'Phrases on cards' });
  for (const { phrase, meaning } of vocabulary.traits) await expect(phrases).toContainText(phrase + meaning);
  await review(page, 'rules-phrases');
});
