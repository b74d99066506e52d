import { CardIndex, readDeckList } from '../../src/decks/text/index.js';

const NAMES = ['Worm', 'Kill -9', 'Ping', 'Café Proxy', 'Résumé', 'Resumé'];
const cards = new CardIndex(NAMES.map((name, place) => ({ code: `card-${place}`, name })));

function read(...lines: string[]) {
  const { name, entries, problems } = readDeckList(lines.join('\n'), cards, [5]);
  return {
    name,
    deck: entries.map(({ code, count }) => `${count} ${NAMES[Number(code.slice(5))]}`).join(', '),
    problems: problems.map(({ code }) => code),
  };
}

const DECK = '3 Worm, 2 Kill -9';

it.each([
  ['a set and a number', ['3 Worm (ABC) 7a', '2 Kill -9 (XYZ) ABC-12 *F*']],
  ['a set in square brackets', ['3 [ABC] Worm', '2 Kill -9 [ABC:12]']],
  ['a set after a bar', ['[Main]', '3 Worm|ABC|2', '2 Kill -9|ABC']],
  ['categories and labels', ['3x Worm (abc) 7 [Attack] ^Have,#00ff00^', '2x Kill -9 #removal']],
  ['Markdown links', ['* 3x [Worm](https://cards.test/1)', '* 2x [[Kill -9]]']],
  ['BBCode', ['[list]', '[*]3 [card]Worm[/card]', '[*]2 [url=https://cards.test/2]Kill -9[/url]', '[/list]']],
  [
    'pips and a footer',
    ['3x Worm (Base) ●●', '2x Kill -9 (Base)', '', '5 cards (min 5)', 'Built with https://cards.test'],
  ],
  [
    'XML attributes',
    ['<deck><section name="Main"><card qty="3">Worm</card><card qty="2">Kill -9</card></section></deck>'],
  ],
  [
    'XML children',
    ['<deck><card><name>Worm</name><count>3</count></card><card><name>Kill -9</name><count>2</count></card></deck>'],
  ],
  ['a quoted cell with a line break', ['Name,Notes,Count', 'Worm,"cheap,', '1 is too few",3', 'Kill -9,,2']],
])('reads a list with %s', (_what, lines) => {
  expect(read(...lines)).toMatchObject({ deck: DECK, problems: [] });
});

it.each([
  ['a heading', ['3 Worm', '2 Kill -9', '', 'Considering (1)', '1 Ping']],
  ['a comment', ['3 Worm', '2 Kill -9', '// Side board', '1 Ping']],
  ['a prefix', ['3 Worm', 'SB: 1 Ping', '2 Kill -9']],
  ['a tag', ['3x Worm [Attack]', '1x Ping [Utility,Maybeboard{noDeck}]', '2x Kill -9']],
  ['a column of boards', ['Count;Card;Section', '3;Worm;Mainboard', '1;Ping;Sideboard', '2;Kill -9;Mainboard']],
  ['a column of flags', ['Quantity,Name,Maybeboard', '3,Worm,false', '1,Ping,true', '2,Kill -9,false']],
  ['a cell without a header', ['3,Worm,main', '1,Ping,side', '2,Kill -9,main']],
  [
    'an XML zone',
    [
      '<deck><zone name="main"><card number="3" name="Worm"/><card number="2" name="Kill -9"/></zone><zone name="side"><card number="1" name="Ping"/></zone></deck>',
    ],
  ],
  [
    'an XML attribute',
    [
      '<Deck><Cards Quantity="3" Sideboard="false" Name="Worm"/><Cards Quantity="2" Sideboard="false" Name="Kill -9"/><Cards Quantity="1" Sideboard="true" Name="Ping"/></Deck>',
    ],
  ],
  ['an empty line after a whole deck', ['3 Worm', '2 Kill -9', '', '1 Ping']],
  ['a line through it', ['3 Worm', '~~1 Ping~~', '2 Kill -9']],
])('leaves out, and reports, a card that is set aside by %s', (_what, lines) => {
  expect(read(...lines)).toMatchObject({ deck: DECK, problems: ['SIDEBOARD'] });
});

it.each([
  ['JSON', ['{', '  "Worm": 3,', '  "Kill -9": 2', '}']],
  ['HTML', ['<ul>', '<li>3 Worm</li>', '<li>2 Kill -9</li>', '</ul>']],
  ['YAML', ['cards:', '  - name: Worm', '    count: 3']],
  ['link', ['https://cards.test/decks/12']],
  ['deck code', ['AAECAf0EBskDywTtBcUEvwjCwQIMigGcArsCqwS0BJYFAA==']],
  ['cut short', ['<deck><card number="3" name="Worm"/>']],
])('gives one problem that says "%s"', (words, lines) => {
  expect(readDeckList(lines.join('\n'), cards)).toMatchObject({
    entries: [],
    problems: [{ code: 'UNSUPPORTED_FORMAT', message: expect.stringContaining(words) }],
  });
});

it('reads a name without its accents where only one card fits', () => {
  expect(read('2 cafe proxy', '1 Resumé')).toMatchObject({ deck: '2 Café Proxy, 1 Resumé', problems: [] });
  expect(read('1 resume')).toMatchObject({ deck: '', problems: ['UNKNOWN_CARD'] });
});

it('does not take a misspelt first card for the title', () => {
  expect(read('Wrom', 'Kill -9')).toEqual({ name: null, deck: '1 Kill -9', problems: ['UNKNOWN_CARD'] });
  expect(read('Late Shift', 'Kill -9')).toEqual({ name: 'Late Shift', deck: '1 Kill -9', problems: [] });
});
