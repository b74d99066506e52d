import { type Card, historyOf, type Viewer, viewOf } from '../../../src/engine/index.js';
import { antiVirus, input, type Layout, RACK, table, type Table, virus } from '../../support/table.js';

export const WORM = virus('Worm', 1);
export const MOLE = virus('Mole', 2);
export const OGRE = virus('Ogre', 3);
export const WALL = antiVirus('Wall', 2);
export const COIN = antiVirus('Coin', 1);

/** Gives 9 Memory. Its last Command is never run, so its Host is asked at every step and the match stays in place. */
export const shell = (text = '') => antiVirus('Shell', 9, `${text} Run: shuffle your Directory.`);

/** The layout with a Shell at the start of First's Desktop and a Rack at the start of Second's. */
export function position(layout: Layout = {}, firstCards: Card[] = [shell()]) {
  const { first, second } = layout;
  return table({
    ...layout,
    first: { ...first, desktop: [...firstCards, ...(first?.desktop ?? [])] },
    second: { ...second, desktop: [RACK, ...(second?.desktop ?? [])] },
  });
}

/** First has run `steps` as a Command of Shell. */
export const ran = (steps: string, layout?: Layout) => position(layout, [shell(`Run: ${steps}`)]).run('Shell');

/** First holds `card`, and has a Shell and a Coin. */
export function holding(card: Card, layout: Layout = {}) {
  return position({ ...layout, first: { ...layout.first, hand: [card, ...(layout.first?.hand ?? [])] } }, [
    shell(),
    COIN,
  ]);
}

/** First has activated Script, an Input with this text, and paid with Coin. */
export function activated(text: string, layout?: Layout, on: string[] = []) {
  return holding(input('Script', 1, text), layout).activate('Script', { pay: ['Coin'], on });
}

/** All that the engine gives a viewer. */
export function receivedBy({ game }: Table, viewer: Viewer) {
  return JSON.stringify([viewOf(game, viewer), historyOf(game, viewer)]);
}

/** Which of the three viewers are given this name or ref anywhere. */
export function whoIsGiven(match: Table, word: string) {
  return (['FIRST', 'SECOND', null] as const).filter((viewer) => receivedBy(match, viewer).includes(`"${word}"`));
}
