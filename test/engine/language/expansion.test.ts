import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import Papa from 'papaparse';
import { compileText, printText } from '../../../src/engine/index.js';
import { writeCard } from '../../support/core-set.js';
import { antiVirus, BLANK, input, RACK, tagged, virus } from '../../support/table.js';
import { activated, holding, MOLE, OGRE, position, ran, shell, WALL, whoIsGiven, WORM } from './positions.js';

const KINDS = { Virus: 'VIRUS', 'Anti-Virus': 'ANTI_VIRUS', Input: 'INPUT' };
const sheet = readFileSync(new URL('../../sheets/an-expansion.csv', import.meta.url), 'utf8');
const ROWS = Papa.parse(sheet, { header: true, skipEmptyLines: true }).data;

/** What each card prints when it is typed as its designer wrote it, or the code that refuses it. */
const READINGS = {
  'Script Kiddie': '',
  'Morris Worm': 'When this deals damage: create 1 Virus tagged Worm with Memory 1.',
  'Worm Queen': 'Every other friendly attacking Program tagged Worm has +1 Memory.',
  Conficker: 'When uploaded: draw 1 for each other friendly Program tagged Worm.',
  'Trojan Horse': 'Cannot be blocked by Anti-Viruses with Memory 2 or less.',
  Emotet:
    'When uploaded: reveal a chosen File tagged Trojan in your Directory, then Buffer it. Shuffle your Directory.',
  'Zeus Dropper': 'When Terminated: you may Upload a chosen Virus with Memory 2 or less in your Hand.',
  Keylogger: "When uploaded: look at every File in your opponent's Hand.",
  Pegasus: 'When this deals damage: your opponent Deletes 1 at random.',
  'Packet Sniffer': 'When this attacks: draw 1, then Delete a chosen File in your Hand.',
  'Logic Bomb':
    'In your Draw Phase: put 1 counter on this. When this reaches 3 counters: Terminate it, then deal 2 Critical Damage.',
  WannaCry: 'NO_SUCH_MECHANIC',
  CryptoLocker: 'When uploaded: Archive a chosen Anti-Virus until this leaves the Desktop.',
  Stuxnet: 'This has +1 Critical Damage.',
  Rootkit: 'Cannot be chosen by enemy Inputs.',
  'Polymorphic Engine': 'NO_SUCH_MECHANIC',
  'Zombie Process': 'When Terminated: Buffer it.',
  'Botnet Herder': 'AMBIGUOUS_WORDING',
  Cryptominer: 'In your End Phase: if this did not attack this turn, draw 1.',
  'Kamikaze Script': 'Run: Terminate this, then if you did, Terminate a chosen Anti-Virus with Memory 2 or less.',
  Wiper: 'When uploaded: Terminate a chosen Anti-Virus.',
  Heartbleed: 'When this deals damage: restore 1 System Point.',
  'Ghost in the Shell': 'Cannot be blocked.',
  Adware: 'Must attack.',
  'Basic Firewall': '',
  Sysadmin: 'Every other friendly Anti-Virus has +1 Memory.',
  Honeypot: 'When this blocks: Terminate it.',
  'Layered Defence': 'This has +1 Memory for each other friendly Program tagged Firewall.',
  'Heuristic Scanner':
    'When uploaded: look at every File in the top 3 of your Directory. Buffer a chosen File in the top 3 of your Directory, then put the rest on the bottom.',
  'RAM Stick': 'Cannot block.',
  'Backup Server': 'When uploaded: Buffer a chosen friendly File in the Recycle Bin.',
  'Machine Learner': 'When this survives a block: give it +1 Memory.',
  'Air Gap': 'Your opponent cannot attack with more than 2 Viruses.',
  'Intrusion Detector': 'When an enemy Virus is uploaded, once a turn: you may draw 1.',
  'Patch Tuesday': 'When uploaded: restore 1 System Point.',
  'Redundant Array': 'Survives its first Termination each turn.',
  Terminal: 'Run: Delete a chosen File in your Hand, then if you did, draw 1.',
  Compiler: 'Your Inputs cost 1 less.',
  'Last Resort': 'While you have 3 or less System Points, this has +3 Memory.',
  Cache: 'When this pays for an Input: draw 1.',
  'Encryption Module':
    'When uploaded: attach this to a chosen other friendly Anti-Virus, giving it +2 Memory and "Cannot be chosen by Inputs".',
  'Rate Limiter': "Your opponent's Inputs cost 1 more.",
  'Ctrl+C': 'Cancel the Input this answers.',
  'Kill -9': 'Terminate a chosen Virus.',
  'Google Dork': 'Draw 2.',
  'Format C:': 'Terminate every Program.',
  Overclock: 'Give a chosen Virus +2 Memory this turn.',
  'Ctrl+Z': 'Buffer a chosen Program.',
  Sudo: 'Choose one: Terminate a chosen Virus with Memory 3 or less; or draw 2; or restore 2 System Points.',
  Grep: 'Buffer a chosen File in your Directory. Shuffle your Directory.',
  'Fork Bomb': 'Create 3 Viruses tagged Bot with Memory 1.',
  'Session Hijack': 'Take control of a chosen Virus.',
  DDoS: 'Deal 1 Critical Damage for each friendly Program tagged Bot.',
  'Phishing Email': "Reveal every File in your opponent's Hand. Pick a chosen File in your opponent's Hand. Delete it.",
  'System Restore': 'Upload a chosen friendly Virus in the Recycle Bin.',
  'Pull the Plug': 'Prevent all Critical Damage this turn.',
  'Zero-Day Exploit': 'Give a chosen Anti-Virus "Cannot block" this turn. Draw 1.',
  'Payload Injector': 'Attach this to a chosen Virus, giving it "When this attacks: draw 1".',
  'Disk Shredder':
    "Delete every File in the top 4 of your opponent's Directory. Archive every enemy File in the Recycle Bin.",
  "Dead Man's Switch":
    'As a cost: Terminate a chosen friendly Virus. If you have fewer System Points than your opponent, deal 2 Critical Damage. Otherwise, deal 1 Critical Damage.',
};

function card(name, rewording) {
  const { kind, memory, subtype, text } = ROWS.find((row) => row.name === name);
  return tagged(writeCard(name, KINDS[kind], Number(memory), rewording ?? text), ...(subtype ? [subtype] : []));
}

/** The card is on First's Desktop, before the others. */
const having = (name, layout = {}) => position(layout, [shell(), card(name)]);
const uploaded = (name, layout = {}) => holding(card(name), { ...layout, at: 'UPLOAD' }).upload(name);
const unblocked = (name, layout = {}) => having(name, layout).attack(name).passUntil('END');
const terminated = (name, first = {}) =>
  ran('Terminate every other friendly Program.', { first: { ...first, desktop: [card(name)] } });
const blocking = (name, attacker) =>
  position({ first: { desktop: [attacker] }, second: { desktop: [card(name)] } })
    .attack(attacker.name)
    .block(name, [attacker.name]);

/** First has activated the card, and paid with a Rack. */
function played(name, layout = {}, on = []) {
  const first = { ...layout.first, desktop: [RACK, ...(layout.first?.desktop ?? [])] };
  return holding(card(name), { ...layout, first }).activate(name, { pay: ['Rack'], on });
}

const enemies = { second: { desktop: [WORM, MOLE, WALL] } };
const spark = input('Spark', 1, 'Terminate a chosen Program.');

describe('the sheet of an expansion', () => {
  it('has a reading for each of its 60 cards', () => {
    expect(ROWS.map(({ name }) => name)).toEqual(Object.keys(READINGS));
    expect(ROWS).toHaveLength(60);
  });

  it.each(ROWS)('reads $name as typed', ({ name, kind, text }) => {
    const compiled = compileText(KINDS[kind], text);
    expect(compiled.ok ? printText(compiled.sentences) : compiled.mistakes[0]?.code).toBe(READINGS[name]);
  });
});

describe('in play,', () => {
  it('Script Kiddie deals 1, and Basic Firewall stops it', () => {
    expect(unblocked('Script Kiddie').second.systemPoints).toBe(9);
    expect(blocking('Basic Firewall', card('Script Kiddie')).passUntil('END').second).toMatchObject({
      systemPoints: 10,
      recycleBin: [],
    });
  });

  it('Morris Worm creates a Worm when it deals damage', () => {
    expect(unblocked('Morris Worm').program('Worm Virus')).toMatchObject({
      memory: 1,
      card: { kind: 'VIRUS', tags: ['Worm'] },
    });
  });

  it('Worm Queen strengthens the other Worms while they attack', () => {
    const match = having('Worm Queen', { first: { desktop: [card('Script Kiddie'), MOLE] } });
    expect(match.first.memoryOf).toMatchObject({ 'Script Kiddie': 1 });
    expect(match.attack('Worm Queen', 'Script Kiddie', 'Mole').first.memoryOf).toMatchObject({
      'Worm Queen': 4,
      'Script Kiddie': 2,
      Mole: 2,
    });
  });

  it('Conficker draws for each other Worm of yours', () => {
    const kiddie = card('Script Kiddie');
    expect(
      uploaded('Conficker', { first: { desktop: [kiddie, kiddie, MOLE] }, second: { desktop: [kiddie] } }).first
        .handSize,
    ).toBe(2);
  });

  it('Trojan Horse gets past small Anti-Viruses only', () => {
    const match = having('Trojan Horse', enemies).attack('Trojan Horse');
    expect(match.options?.block?.antiViruses).toEqual([match.ref('Rack')]);
  });

  it('Emotet finds a Trojan and shows it', () => {
    const asked = uploaded('Emotet', { first: { directory: [WORM, card('Trojan Horse')] } });
    expect(asked.offered).toEqual(['Trojan Horse']);
    expect(asked.pass().first.hand).toEqual(['Trojan Horse']);
    expect(whoIsGiven(asked.pass(), 'Trojan Horse')).toContain('SECOND');
  });

  it('Zeus Dropper may leave a small Virus behind', () => {
    const asked = terminated('Zeus Dropper', { hand: [OGRE, MOLE] });
    expect(asked.choose('yes').pass().first.desktop).toEqual(['Shell', 'Mole']);
    expect(asked.choose('no').first.desktop).toEqual(['Shell']);
  });

  it("Keylogger shows you the opponent's Hand", () => {
    expect(whoIsGiven(uploaded('Keylogger', { second: { hand: [OGRE] } }), 'Ogre')).toEqual(['FIRST', 'SECOND']);
  });

  it('Pegasus makes the opponent Delete a card', () => {
    expect(unblocked('Pegasus', { second: { hand: [OGRE] } }).second.recycleBin).toEqual(['Ogre']);
  });

  it('Packet Sniffer draws and then Deletes', () => {
    expect(
      having('Packet Sniffer', { first: { hand: [OGRE] } })
        .attack('Packet Sniffer')
        .choose('Ogre').first,
    ).toMatchObject({ hand: ['Blank'], recycleBin: ['Ogre'] });
  });

  it('Logic Bomb goes off in your third turn', () => {
    const after = (turns) => (turns === 0 ? having('Logic Bomb') : after(turns - 1).passUntil('NEXT_TURN'));
    expect([after(5).second.systemPoints, after(6).second.systemPoints, after(6).first.recycleBin]).toEqual([
      10,
      8,
      ['Logic Bomb'],
    ]);
  });

  it('CryptoLocker holds an Anti-Virus until it leaves', () => {
    const match = uploaded('CryptoLocker', {
      first: { desktop: [antiVirus('Axe', 1, 'Run: Terminate every Virus.')] },
      second: { desktop: [WALL] },
    }).choose('Wall');
    expect([match.second.archive, match.run('Axe').second.desktop]).toEqual([['Wall'], ['Rack', 'Wall']]);
  });

  it('Stuxnet deals 2', () => {
    expect(unblocked('Stuxnet').second.systemPoints).toBe(8);
  });

  it("Rootkit is safe from the opponent's Inputs, but not from yours or from their Programs", () => {
    const side = { desktop: [card('Rootkit')] };
    expect(() => activated('Terminate a chosen Virus.', { second: side }, ['Rootkit'])).toThrow('has no target');
    expect(activated('Terminate a chosen Virus.', { first: side }, ['Rootkit']).first.recycleBin).toContain('Rootkit');
    expect(ran('Terminate a chosen Virus.', { second: side }).second.recycleBin).toEqual(['Rootkit']);
  });

  it('Zombie Process comes back to your Hand', () => {
    expect(terminated('Zombie Process').first.hand).toEqual(['Zombie Process']);
  });

  it('Botnet Herder, once reworded, lets a Bot use less Memory', () => {
    const herder = card('Botnet Herder', 'Every friendly Virus tagged Bot has -1 Memory.');
    expect(uploaded('Cryptominer', { first: { desktop: [herder] } }).program('Cryptominer')?.memory).toBe(1);
  });

  it('Cryptominer draws only if it stayed at home', () => {
    expect([having('Cryptominer').pass().first.handSize, unblocked('Cryptominer').first.handSize]).toEqual([1, 0]);
  });

  it('Kamikaze Script trades itself for a small Anti-Virus', () => {
    const match = having('Kamikaze Script', enemies).run('Kamikaze Script');
    expect([match.first.recycleBin, match.second.recycleBin]).toEqual([['Kamikaze Script'], ['Wall']]);
  });

  it('Wiper Terminates an Anti-Virus', () => {
    expect(uploaded('Wiper', enemies).choose('Wall').second.recycleBin).toEqual(['Wall']);
  });

  it('Heartbleed and Patch Tuesday restore 1', () => {
    const layout = { first: { systemPoints: 5 } };
    expect([
      unblocked('Heartbleed', layout).first.systemPoints,
      uploaded('Patch Tuesday', layout).first.systemPoints,
    ]).toEqual([6, 6]);
  });

  it('Ghost in the Shell cannot be blocked', () => {
    expect(having('Ghost in the Shell').attack('Ghost in the Shell').asked).toBe('FIRST DAMAGE');
  });

  it('Adware attacks after a pass', () => {
    expect(having('Adware').passUntil('END').second.systemPoints).toBe(9);
  });

  it('Sysadmin strengthens your other Anti-Viruses', () => {
    const match = having('Sysadmin');
    expect([match.first.memoryOf, match.second.memoryOf]).toEqual([{ Shell: 10, Sysadmin: 2 }, { Rack: 9 }]);
  });

  it('Honeypot Terminates what it blocks', () => {
    expect(blocking('Honeypot', OGRE).first.recycleBin).toEqual(['Ogre']);
  });

  it('Layered Defence grows with your other Firewalls', () => {
    const side = { desktop: [card('Basic Firewall')] };
    expect(having('Layered Defence', { first: side, second: side }).program('Layered Defence')?.memory).toBe(3);
  });

  it('Heuristic Scanner takes one of three, and buries the rest', () => {
    const match = uploaded('Heuristic Scanner', { first: { directory: [WORM, MOLE, OGRE, WALL] } }).choose('Mole');
    expect(match.first.hand).toEqual(['Mole']);
    expect(match.game.sides.FIRST.directory.map((file) => file.card.name)).toEqual(['Wall', 'Ogre', 'Worm']);
  });

  it('RAM Stick cannot block', () => {
    expect(() => blocking('RAM Stick', WORM)).toThrow('RAM Stick cannot block.');
  });

  it('Backup Server takes a card from your own Recycle Bin', () => {
    expect(
      uploaded('Backup Server', { first: { recycleBin: [BLANK] }, second: { recycleBin: [WORM] } }).first.hand,
    ).toEqual(['Blank']);
  });

  it('Machine Learner grows for good when it survives a block', () => {
    const tiny = virus('Tiny', 1, 'This has -1 Memory.');
    expect(blocking('Machine Learner', tiny).passUntil('NEXT_TURN').program('Machine Learner')?.memory).toBe(2);
    expect(blocking('Machine Learner', WORM).passUntil('END').second.recycleBin).toEqual(['Machine Learner']);
  });

  it('Air Gap lets two Viruses attack', () => {
    const match = position({ first: { desktop: [WORM, MOLE, OGRE] }, second: { desktop: [card('Air Gap')] } });
    expect(() => match.attack('Worm', 'Mole', 'Ogre')).toThrow('At most 2 Viruses may attack.');
    expect(match.attack('Worm', 'Ogre').passUntil('END').second.systemPoints).toBe(8);
  });

  it('Intrusion Detector draws for the first enemy Virus of a turn', () => {
    const match = position({
      at: 'UPLOAD',
      first: { hand: [WORM, MOLE] },
      second: { desktop: [card('Intrusion Detector')] },
    })
      .upload('Worm')
      .choose('yes')
      .upload('Mole');
    expect([match.second.handSize, match.asked]).toEqual([1, 'FIRST UPLOAD']);
  });

  it('Redundant Array survives once in each turn', () => {
    const [layout, step] = [
      { first: { desktop: [card('Redundant Array')] } },
      'Terminate every other friendly Program',
    ];
    expect(ran(`${step}.`, layout).passUntil('NEXT_TURN').pass().run('Shell').first.recycleBin).toEqual([]);
    expect(ran(`${step}, then ${step}.`, layout).first.recycleBin).toEqual(['Redundant Array']);
  });

  it('Terminal draws only for a Deleted card', () => {
    expect(
      having('Terminal', { first: { hand: [WORM] } })
        .run('Terminal')
        .pass().first,
    ).toMatchObject({ hand: ['Blank'], recycleBin: ['Worm'] });
    expect(having('Terminal').run('Terminal').first.hand).toEqual([]);
  });

  it('Compiler and Rate Limiter change what your Inputs cost', () => {
    const cost = (layout) => holding(card('Kill -9'), layout).options?.activate[0]?.cost;
    expect([
      cost({ first: { desktop: [card('Compiler'), WORM] } }),
      cost({ second: { desktop: [card('Rate Limiter'), WORM] } }),
    ]).toEqual([2, 4]);
  });

  it('Last Resort grows at 3 System Points', () => {
    expect(
      [4, 3].map((systemPoints) => having('Last Resort', { first: { systemPoints } }).program('Last Resort')?.memory),
    ).toEqual([2, 5]);
  });

  it('Cache draws when it pays, and not when it is Buffered otherwise', () => {
    const layout = { first: { desktop: [card('Cache')] } };
    expect(holding(input('Script', 1), layout).activate('Script', { pay: ['Cache'] }).first.hand).toEqual([
      'Cache',
      'Blank',
    ]);
    expect(ran('Buffer the smallest Anti-Virus.', layout).first.hand).toEqual(['Cache']);
  });

  it('Encryption Module strengthens and hides an Anti-Virus', () => {
    const match = uploaded('Encryption Module', { first: { desktop: [WALL], hand: [spark] } })
      .choose('Wall')
      .pass();
    expect(match.program('Wall')?.memory).toBe(4);
    expect(() => match.activate('Spark', { pay: ['Coin'], on: ['Wall'] })).toThrow('does not fit');
  });

  it('Ctrl+C Cancels an Input', () => {
    const match = activated('Deal 1 Critical Damage.', { second: { hand: [card('Ctrl+C')] } })
      .activate('Ctrl+C', { pay: ['Rack'] })
      .pass();
    expect([match.second.systemPoints, match.first.recycleBin]).toEqual([10, ['Script']]);
  });

  it.each([
    ['Kill -9', ['Mole'], { second: { recycleBin: ['Mole'] } }],
    ['Google Dork', [], { first: { hand: ['Rack', 'Blank', 'Blank'] } }],
    ['Format C:', [], { first: { desktop: [] }, second: { desktop: [] } }],
    ['Ctrl+Z', ['Wall'], { second: { hand: ['Wall'] } }],
    ['Fork Bomb', [], { first: { desktop: ['Shell', 'Coin', 'Bot Virus', 'Bot Virus', 'Bot Virus'], memory: 7 } }],
    ['Session Hijack', ['Mole'], { first: { desktop: ['Shell', 'Coin', 'Mole'] } }],
  ])('%s on %j does what it says', (name, on, sides) => {
    const { first, second } = played(name, enemies, on);
    expect({ first, second }).toMatchObject(sides);
  });

  it('Overclock lasts for the turn', () => {
    const match = played('Overclock', enemies, ['Worm']);
    expect([match, match.passUntil('NEXT_TURN')].map((each) => each.program('Worm')?.memory)).toEqual([3, 1]);
  });

  it('Sudo does one of three things', () => {
    const asked = played('Sudo', { first: { systemPoints: 5 }, second: { desktop: [OGRE, virus('Giant', 4)] } });
    const [kill, draw, restore] = [0, 1, 2].map((mode) => asked.act({ choose: { mode } }));
    expect([kill.second.recycleBin, draw.first.handSize, restore.first.systemPoints]).toEqual([['Ogre'], 3, 7]);
  });

  it('Grep finds any card in secret', () => {
    const match = played('Grep', { first: { directory: [WORM, MOLE] } }).choose('Worm');
    expect([match.first.hand, whoIsGiven(match, 'Worm')]).toEqual([['Rack', 'Worm'], ['FIRST']]);
  });

  it('DDoS deals 1 for each of your Bots', () => {
    const bot = card('Cryptominer');
    expect(
      played('DDoS', { first: { desktop: [bot, bot, WORM] }, second: { desktop: [bot] } }).second.systemPoints,
    ).toBe(8);
  });

  it('Phishing Email Deletes the card that you choose', () => {
    expect(
      played('Phishing Email', { second: { hand: [WORM, MOLE] } })
        .pass()
        .choose('Mole').second,
    ).toMatchObject({ hand: ['Worm'], recycleBin: ['Mole'] });
  });

  it('System Restore Uploads a Virus from your Recycle Bin', () => {
    expect(played('System Restore', { first: { recycleBin: [WORM] } }, ['Worm']).first.desktop).toContain('Worm');
  });

  it('Pull the Plug stops a whole attack', () => {
    const match = position({ first: { desktop: [WORM, MOLE] }, second: { hand: [card('Pull the Plug')] } })
      .attack('Worm', 'Mole')
      .activate('Pull the Plug', { pay: ['Rack'] });
    expect(match.passUntil('END').second.systemPoints).toBe(10);
  });

  it('Zero-Day Exploit keeps an Anti-Virus from blocking, and draws', () => {
    const match = played('Zero-Day Exploit', { ...enemies, first: { desktop: [OGRE] } }, ['Wall']);
    expect(match.first.hand).toEqual(['Rack', 'Blank']);
    expect(() => match.attack('Ogre').block('Wall', ['Ogre'])).toThrow('Wall cannot block.');
  });

  it('Payload Injector makes a Virus draw when it attacks', () => {
    expect(played('Payload Injector', { first: { desktop: [WORM] } }, ['Worm']).attack('Worm').first.hand).toEqual([
      'Rack',
      'Blank',
    ]);
  });

  it("Disk Shredder Archives four cards and the opponent's Recycle Bin", () => {
    const match = played('Disk Shredder', { first: { recycleBin: [MOLE] }, second: { recycleBin: [WORM] } });
    expect([match.second.directorySize, match.second.archive.length, match.first.archive]).toEqual([6, 5, []]);
  });

  it("Dead Man's Switch costs a Virus, and deals 2 from behind", () => {
    const [level, behind] = [10, 9].map((systemPoints) =>
      played("Dead Man's Switch", { first: { systemPoints, desktop: [WORM] } }, ['Worm']),
    );
    expect([level.second.systemPoints, behind.second.systemPoints, level.first.recycleBin[0]]).toEqual([9, 8, 'Worm']);
  });
});
