import { describe, expect, it } from '@jest/globals';
import { antiVirus, BLANK, input, RACK, table } from '../support/table.js';

const swarm = { desktop: [RACK, 'Worm', 'Botnet', 'Zombie', 'Trojan'] };

describe('An attack', () => {
  it('deals 1 Critical Damage for each unblocked Virus, whatever its Memory, all at once', () => {
    const match = table({ first: swarm }).attack('Worm', 'Trojan');

    expect(match.story[1]).toBe('Second takes 2 Critical Damage from Worm and Trojan and has 8 System Points left.');
  });

  it('may use a Virus that was uploaded this turn', () => {
    const match = table({ at: 'UPLOAD', first: { hand: ['Scanner', 'Worm'] } }).upload('Scanner', 'Worm');

    expect(match.attack('Worm').second.systemPoints).toBe(9);
  });

  it('is made by one or more different Viruses of the turn Host', () => {
    const match = table({ first: swarm, second: { desktop: ['Scanner', 'Adware'] } });
    const worm = match.ref('Worm');

    expect(() => match.attack()).toThrow('Name at least one Virus to attack with.');
    expect(() => match.attack('Rack')).toThrow('Only Viruses attack, and Rack is an Anti-Virus.');
    expect(() => match.attack('enemy Adware')).toThrow('on your Desktop');
    expect(() => match.act({ attack: { viruses: [worm, worm] } })).toThrow('is named twice');
  });

  it('keeps attackers and blocked Viruses in Desktop order, however they were named', () => {
    const match = table({ first: swarm, second: { desktop: ['Scanner'], hand: [BLANK] } })
      .attack('Trojan', 'Zombie', 'Worm')
      .block('Scanner', ['Trojan', 'Worm']);

    expect(match.view.attack).toEqual({
      viruses: match.refs('Worm', 'Zombie', 'Trojan'),
      blocker: match.ref('Scanner'),
      blocked: match.refs('Worm', 'Trojan'),
    });
  });

  it('lands only when the DAMAGE window closes, and is then over', () => {
    const match = table({ first: swarm, second: { desktop: ['Scanner'], hand: [BLANK] } })
      .attack('Worm')
      .pass();

    expect([match.asked, match.second.systemPoints]).toEqual(['SECOND DAMAGE', 10]);
    expect([match.pass().view.attack, match.pass().second.systemPoints]).toEqual([null, 9]);
  });

  it('is left for the End Phase when no attacker remains', () => {
    const match = table({ first: swarm, second: { desktop: ['Scanner', 'Hotfix'], hand: ['Kill -9'] } })
      .attack('Worm')
      .activate('Kill -9', { pay: ['Scanner'], on: ['Worm'] });

    expect([match.asked, match.view.attack, match.second.systemPoints]).toEqual(['SECOND END', null, 10]);
  });
});

describe('A block', () => {
  const attacked = table({ first: swarm, second: { desktop: ['Scanner', 'Hotfix', 'Adware'] } }).attack(
    'Worm',
    'Zombie',
    'Trojan',
  );

  it('is a choice', () => {
    expect(attacked.pass().second).toMatchObject({ systemPoints: 7, recycleBin: [] });
  });

  it('stops any number of Viruses with one Anti-Virus', () => {
    expect(attacked.block('Scanner', ['Worm', 'Zombie', 'Trojan']).second.systemPoints).toBe(10);
  });

  it('is made once, so the other attackers get through', () => {
    const match = attacked.block('Scanner', ['Worm']);

    expect([match.second.systemPoints, match.game.turn]).toEqual([8, 4]);
  });

  it('is made by an Anti-Virus, against at least one attacker', () => {
    expect(() => attacked.block('Adware', ['Worm'])).toThrow('Only an Anti-Virus blocks, and Adware is a Virus.');
    expect(() => attacked.block('Scanner', [])).toThrow('Name at least one Virus to block.');
    expect(() => attacked.block('Scanner', ['Botnet'])).toThrow('among the attackers');
  });

  it.each([
    ['spares a blocker whose Memory is more than', ['Worm', 'Zombie'], []],
    ['Terminates a blocker whose Memory equals', ['Worm', 'Trojan'], ['Scanner']],
    ['Terminates a blocker whose Memory is less than', ['Worm', 'Zombie', 'Trojan'], ['Scanner']],
  ])('%s the total it blocks', (_, viruses, recycleBin) => {
    expect(attacked.block('Scanner', viruses).second.recycleBin).toEqual(recycleBin);
  });

  it('does no harm to the Viruses', () => {
    expect(attacked.block('Scanner', ['Worm']).first.desktop).toContain('Worm');
  });

  it('holds when the blocker leaves', () => {
    const match = table({ first: swarm, second: { desktop: ['Honeypot'], hand: ['Ping'] } })
      .attack('Worm', 'Trojan')
      .block('Honeypot', ['Worm', 'Trojan'])
      .activate('Ping', { pay: ['Honeypot'] });

    expect(match.second).toMatchObject({ systemPoints: 10, recycleBin: ['Ping'] });
  });

  it('no longer counts a Virus that has left', () => {
    const match = table({ first: swarm, second: { desktop: ['Scanner', 'Hotfix'], hand: ['Rollback'] } })
      .attack('Worm', 'Trojan')
      .block('Scanner', ['Worm', 'Trojan'])
      .activate('Rollback', { pay: ['Hotfix'], on: ['Worm'] })
      .passUntil('END');

    expect(match.second).toMatchObject({ systemPoints: 10, desktop: ['Scanner'] });
  });

  it('goes by Memory as it is when the attack lands', () => {
    const match = table({
      first: { desktop: [RACK, 'Hotfix', 'Worm'], hand: ['Throttle'] },
      second: { desktop: ['Scanner'] },
    })
      .attack('Worm')
      .block('Scanner', ['Worm'])
      .activate('Throttle', { pay: ['Hotfix'], on: ['Scanner'] })
      .passUntil('END');

    expect(match.second.recycleBin).toEqual(['Scanner']);
  });

  it('spares a blocker with 0 Memory that no longer blocks a Virus', () => {
    const faint = antiVirus('Faint', 1, 'When this blocks: give this -1 Memory this turn.');
    const evict = input('Evict', 1, 'Buffer a chosen Virus.');
    const match = table({ first: swarm, second: { desktop: [faint, 'Honeypot'], hand: [evict] } })
      .attack('Worm', 'Trojan')
      .block('Faint', ['Worm'])
      .activate('Evict', { pay: ['Honeypot'], on: ['Worm'] })
      .passUntil('END');

    expect(match.second).toMatchObject({ systemPoints: 9, desktop: ['Faint'] });
  });

  it('costs the blocker even when the damage ends the match, since landing is one operation', () => {
    const match = table({ first: swarm, second: { systemPoints: 1, desktop: ['Hotfix'] } })
      .attack('Worm', 'Trojan')
      .block('Hotfix', ['Trojan']);

    expect(match.second).toMatchObject({ systemPoints: 0, recycleBin: ['Hotfix'] });
    expect([match.game.result?.winner, match.view.attack]).toEqual(['FIRST', null]);
  });
});

describe('Traits', () => {
  it('"Cannot be blocked" keeps that Virus, and no other, out of a block', () => {
    const match = table({ first: { desktop: [RACK, 'Zero-Day', 'Worm'] }, second: { desktop: ['Scanner'] } }).attack(
      'Zero-Day',
      'Worm',
    );

    expect(match.options?.block?.viruses).toEqual(match.refs('Worm'));
    expect(() => match.block('Scanner', ['Zero-Day'])).toThrow('Zero-Day cannot be blocked.');
  });

  it('"Cannot block" keeps that Anti-Virus out of a block', () => {
    const match = table({ first: swarm, second: { desktop: ['Swap File', 'Scanner'] } }).attack('Worm');

    expect(match.options?.block?.antiViruses).toEqual(match.refs('Scanner'));
    expect(() => match.block('Swap File', ['Worm'])).toThrow('Swap File cannot block.');
  });

  it('"Cannot attack the turn it is uploaded" lasts for that turn only', () => {
    const match = table({ at: 'UPLOAD', first: { desktop: [RACK], hand: ['Rootkit', BLANK] } })
      .upload('Rootkit')
      .pass();
    const later = match.passUntil('NEXT_TURN').passUntil('NEXT_TURN').passUntil('ATTACK');

    expect(() => match.attack('Rootkit')).toThrow('Rootkit cannot attack the turn it is uploaded.');
    expect(later.options?.attack).toEqual(later.refs('Rootkit'));
  });
});
