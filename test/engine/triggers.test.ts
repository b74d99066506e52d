import { describe, expect, it } from '@jest/globals';
import { antiVirus, BLANK, input, RACK, table, virus } from '../support/table.js';

const ZAP = 'deal 1 Critical Damage';

describe('Triggers', () => {
  it('"When uploaded" runs for that card alone', () => {
    const match = table({ at: 'UPLOAD', first: { hand: ['Firewall', 'Scanner', BLANK] } }).upload(
      'Firewall',
      'Scanner',
    );

    expect([match.triggered, match.first.systemPoints]).toEqual([['Firewall'], 9]);
  });

  it.each([
    ['Terminate', ['Hotfix']],
    ['Buffer', []],
    ['Archive', []],
  ])('"When Terminated" runs on Terminate only: %s', (verb, triggered) => {
    const match = table({
      first: { desktop: ['Honeypot'], hand: [input('Remove', 1, `${verb} every Program.`)] },
      second: { desktop: ['Hotfix'] },
    }).activate('Remove', { pay: ['Honeypot'] });

    expect(match.triggered).toEqual(triggered);
  });

  it('"In your End Phase" runs in its own Host’s turn, before the window', () => {
    const miner = { desktop: [RACK, 'Cryptominer'], hand: [BLANK] };
    const match = table({ first: miner, second: miner }).pass();

    expect([match.asked, match.first.systemPoints, match.second.systemPoints]).toEqual(['FIRST END', 10, 9]);
  });

  it('"When this attacks" runs for attackers only, before the block', () => {
    const match = table({
      first: { desktop: [RACK, 'Script Kiddie', 'Script Kiddie'] },
      second: { desktop: ['Scanner'] },
    }).attack('Script Kiddie');

    expect([match.asked, match.second.memoryOf.Scanner]).toEqual(['SECOND BLOCK', 2]);
  });

  const attacked = table({
    first: { desktop: [RACK, 'Botnet', 'Keylogger', 'Worm'] },
    second: { desktop: ['Tripwire', 'Hotfix', 'Scanner'] },
  }).attack('Botnet', 'Keylogger', 'Worm');

  it('"When this is blocked" runs for blocked Viruses only', () => {
    expect(attacked.block('Scanner', ['Botnet']).triggered).toContain('Botnet');
    expect(attacked.block('Scanner', ['Keylogger']).triggered).toEqual([]);
  });

  it('"When this blocks" runs once, however many Viruses are blocked', () => {
    expect(attacked.block('Tripwire', ['Keylogger', 'Worm']).triggered).toEqual(['Tripwire']);
  });

  it('"When this deals damage" means by attacking, so its own damage does not start it again', () => {
    const echo = virus('Echo', 1, `When this deals damage: ${ZAP}. In your End Phase: ${ZAP}.`);
    const match = table({ first: { desktop: [RACK, echo] } });

    expect([match.attack('Echo').second.systemPoints, match.pass().second.systemPoints]).toEqual([7, 9]);
  });

  it('run "When this blocks" before "When this is blocked"', () => {
    expect(attacked.block('Tripwire', ['Botnet', 'Keylogger']).triggered).toEqual(['Tripwire', 'Botnet']);
  });

  it('run "When this deals damage" before the blocker’s "When Terminated"', () => {
    expect(attacked.block('Hotfix', ['Botnet']).triggered).toEqual(['Botnet', 'Keylogger', 'Hotfix']);
  });
});

describe('The order of work', () => {
  const dying = (name: string, text = ZAP) => antiVirus(name, 1, `When Terminated: ${text}.`);
  const purge = input('Purge', 1, 'Terminate every Program with Memory 1 or less. Restore 1 System Point.');

  it('queues Processes triggered together friendly before enemy, in order of arrival', () => {
    const match = table({
      first: { desktop: [dying('C'), dying('D')] },
      second: { desktop: [dying('B'), dying('A'), 'Scanner'], hand: [purge] },
    }).activate('Purge', { pay: ['Scanner'] });

    expect(match.triggered).toEqual(['B', 'A', 'C', 'D']);
  });

  it("queues a card's own Processes in text order", () => {
    const both = antiVirus('Both', 1, 'When uploaded: restore 2 System Points. When uploaded: take 2 Critical Damage.');

    expect(table({ at: 'UPLOAD', first: { hand: [both, BLANK] } }).upload('Both').first.systemPoints).toBe(8);
  });

  it('starts the oldest triggered Process first', () => {
    const match = table({
      first: { desktop: [dying('A', 'Terminate every Program'), dying('B'), 'Hotfix', 'Scanner'], hand: [purge] },
    }).activate('Purge', { pay: ['Scanner'] });

    expect(match.triggered).toEqual(['A', 'B', 'Hotfix']);
  });

  it('finishes an Input, then runs what it triggered, and only then starts the next Input', () => {
    const match = table({
      first: { desktop: ['Packet Filter'], hand: ['Grep'] },
      second: { systemPoints: 5, desktop: [dying('Mine'), 'Scanner'], hand: [purge] },
    })
      .activate('Grep', { pay: ['Packet Filter'] })
      .activate('Purge', { pay: ['Scanner'] });

    expect(match.story.slice(2, 9)).toEqual([
      "Second's Purge resolves.",
      "Purge Terminates Second's Mine.",
      'Purge restores 1 System Point, and Second has 6.',
      "Purge goes to Second's Recycle Bin.",
      "Second's Mine runs its Process on being Terminated.",
      'First takes 1 Critical Damage from Mine and has 9 System Points left.',
      "First's Grep resolves.",
    ]);
  });

  it('drops a triggered Process whose card has left the Desktop', () => {
    const match = table({ at: 'UPLOAD', first: { hand: ['Zombie', BLANK] } }).upload('Zombie');

    expect([match.first.recycleBin, match.triggered]).toEqual([['Zombie'], []]);
  });

  it('finishes a Process whose card leaves while it runs, where "this" is then nothing', () => {
    const ghost = virus('Ghost', 1, `When uploaded: Terminate this, then Buffer this, then ${ZAP}.`);
    const match = table({ at: 'UPLOAD', first: { desktop: [RACK], hand: [ghost, BLANK] } }).upload('Ghost');

    expect([match.first.recycleBin, match.second.systemPoints]).toEqual([['Ghost'], 9]);
  });

  it('lets nobody answer a triggered Process', () => {
    const match = table({
      at: 'UPLOAD',
      first: { desktop: [RACK], hand: ['Trojan', BLANK] },
      second: { desktop: ['Scanner'], hand: ['Ctrl-C'] },
    }).upload('Trojan');

    expect([match.asked, match.second.recycleBin]).toEqual(['FIRST UPLOAD', ['Ctrl-C']]);
  });

  it('takes up a Process where it stopped after a Host has freed Memory', () => {
    const crash = input('Crash', 1, `Terminate a chosen Anti-Virus, then ${ZAP}.`);
    const match = table({
      first: { desktop: ['Honeypot'], hand: [crash] },
      second: { desktop: ['Scanner', 'CAPTCHA', 'Worm', 'Zombie'] },
    }).activate('Crash', { pay: ['Honeypot'], on: ['Scanner'] });

    expect([match.asked, match.second.systemPoints]).toEqual(['SECOND FREE_MEMORY', 10]);
    expect(match.free('Worm').second.systemPoints).toBe(9);
  });

  it('ends the match before anyone frees Memory', () => {
    const match = table({
      first: { desktop: [RACK, 'Polymorph', 'Worm'] },
      second: { systemPoints: 1, desktop: ['Scanner', 'Adware'] },
    })
      .attack('Polymorph', 'Worm')
      .block('Scanner', ['Polymorph']);

    expect(match.second).toMatchObject({ systemPoints: 0, memory: -2, desktop: ['Adware'] });
  });
});
