import { describe, expect, it } from '@jest/globals';
import { chooseAction } from '../../src/bots/bot/index.js';
import { type Card, startGame, type View, viewOf } from '../../src/engine/index.js';
import { playThrough, setUpWith } from '../support/matches.js';
import { BLANK, input, RACK, type Table, table } from '../support/table.js';

/** The bot plays for the Host who is asked now, until the turn is over. The other Host passes. */
function botPlays(start: Table) {
  let match = start;
  while (match.game.prompt && match.game.turn === start.game.turn) {
    const { seat, kind } = match.game.prompt;
    match = seat === start.view.you || kind === 'FREE_MEMORY' ? match.act(chooseAction(match.view)) : match.pass();
  }
  return match;
}

describe('The bot', () => {
  it('decides from the view alone, whatever the cards are called', () => {
    const renamed = (view: View) =>
      JSON.parse(JSON.stringify(view), (key, value: Card) =>
        key === 'card' ? { ...value, code: Buffer.from(value.code).reverse().toString(), name: 'Card' } : value,
      ) as View;
    const { games, moves } = playThrough(setUpWith(), chooseAction);
    const views = games.flatMap((game) => (game.prompt ? [viewOf(game, game.prompt.seat)] : []));

    expect(views.map((view) => chooseAction(renamed(view)))).toEqual(moves.map(({ action }) => action));
  });

  it('needs the view of the Host who is asked', () => {
    expect(() => chooseAction(viewOf(startGame(setUpWith()), 'SECOND'))).toThrow('the Host who is asked');
  });

  it('uploads Anti-Viruses, then the Viruses that fit, and attacks', () => {
    const match = botPlays(table({ at: 'UPLOAD', first: { hand: ['Worm', 'Zero-Day', 'Keylogger', 'Scanner'] } }));

    expect(match.first).toMatchObject({ desktop: ['Scanner', 'Keylogger', 'Worm'], recycleBin: [] });
    expect(match.second.systemPoints).toBe(8);
  });

  it('keeps back a card that would take its last System Point', () => {
    const match = botPlays(table({ at: 'UPLOAD', first: { systemPoints: 1, hand: ['Firewall', 'Scanner'] } }));

    expect(match.first).toMatchObject({ systemPoints: 1, desktop: ['Scanner'] });
  });

  it('blocks what its Anti-Virus can survive', () => {
    const attacked = table({
      first: { desktop: [RACK, 'Worm', 'Worm', 'Trojan'] },
      second: { desktop: ['Scanner', 'Rootkit'] },
    }).attack('Worm', 'Worm', 'Trojan');

    expect(botPlays(attacked).second).toMatchObject({ systemPoints: 9, recycleBin: [] });
  });

  it('gives up its cheapest Anti-Virus to survive', () => {
    const attacked = table({
      first: { desktop: [RACK, 'Trojan', 'Trojan', 'Trojan'] },
      second: { systemPoints: 2, desktop: ['Scanner', 'Honeypot'] },
    }).attack('Trojan', 'Trojan', 'Trojan');

    expect(botPlays(attacked).second).toMatchObject({ systemPoints: 2, recycleBin: ['Honeypot'] });
  });

  it('gives up its whole Desktop for the winning damage', () => {
    const match = table({
      first: { desktop: ['Swap File', 'Zero-Day'], hand: ['DDoS'] },
      second: { systemPoints: 3 },
    });

    expect(botPlays(match).game.result?.winner).toBe('FIRST');
  });

  it('aims an Input that it has never seen at the worst enemy, and pays no more than it must', () => {
    const match = botPlays(
      table({
        first: { desktop: [RACK, 'Packet Filter', 'Worm'], hand: [input('Novelty', 2, 'Archive a chosen Virus.')] },
        second: { desktop: [RACK, 'Worm', 'Persistent Threat'] },
      }),
    );

    expect(match.story).toContain('First activates Novelty on Persistent Threat, Buffering Packet Filter to pay.');
  });

  it('keeps an Input that would only harm its own side', () => {
    const match = botPlays(table({ at: 'DRAW', first: { desktop: [RACK, 'Swap File', 'Worm'], hand: ['Safe Mode'] } }));

    expect(match.first.hand).toEqual(['Safe Mode']);
  });

  it('Cancels an Input that would finish it', () => {
    const pinged = table({
      first: { desktop: ['Honeypot'], hand: ['Ping', BLANK] },
      second: { systemPoints: 1, desktop: ['Honeypot'], hand: ['Ctrl-C'] },
    }).activate('Ping', { pay: ['Honeypot'] });

    expect(botPlays(pinged).second).toMatchObject({ systemPoints: 1, recycleBin: ['Ctrl-C'] });
  });
});
