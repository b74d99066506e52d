import { describe, expect, it } from '@jest/globals';
import { nameKey } from '../../src/catalogue/cards/card-name.js';
import { CARD_LIMITS, checkCard, type WrittenCard } from '../../src/catalogue/cards/check-card.js';

const worm: WrittenCard = { code: 'worm', name: 'Worm', kind: 'VIRUS', memory: 1 };

function mistakes(changes: Partial<WrittenCard>) {
  const checked = checkCard({ ...worm, ...changes });
  return checked.ok ? [] : checked.mistakes.map(({ field, code }) => `${field} ${code}`);
}

describe('the key of a name', () => {
  it.each([
    ['Cold Boot', ' COLD\u00a0 boot'],
    ['Cold Boot', 'Cold-Boot'],
    ['Cold Boot', 'Co\u200bld\u00ad Boot\ufe0f'],
    ['Cold Boot', 'Ｃｏｌｄ Ｂｏｏｔ'],
    ['ls -l', 'ls −l'],
    ["Root's Key", 'Root’s Key'],
    ["Root's Key", 'Root´s Key'],
    ['Déjà Vu', 'De\u0301ja\u0300 Vu'],
    ['Straße', 'STRASSE'],
  ])('is the same for %j and %j', (a, b) => {
    expect(nameKey(a)).toBe(nameKey(b));
  });

  it.each([
    ['Résumé', 'Resume'],
    ['1 2 Factor', '12 Factor'],
    ['C', 'C++'],
  ])('differs for %j and %j', (a, b) => {
    expect(nameKey(a)).not.toBe(nameKey(b));
  });
});

describe('checking a card', () => {
  it('tidies each field and prints the text', () => {
    const written = {
      code: ' Cold-Boot',
      name: ' Cold   Boot ',
      kind: 'anti virus',
      memory: '2.0',
      text: 'cannot block',
      flavour: 'Off.\r\nOn. ',
      imageUrl: ' https://cards.example/boot.png',
      setName: '',
    };

    expect(checkCard(written)).toEqual({
      ok: true,
      card: {
        code: 'cold-boot',
        name: 'Cold Boot',
        kind: 'ANTI_VIRUS',
        memory: 2,
        text: 'Cannot block.',
        sentences: [{ type: 'TRAIT', trait: 'CANNOT_BLOCK' }],
        flavour: 'Off.\nOn.',
        imageUrl: 'https://cards.example/boot.png',
        setName: null,
        tags: [],
        rarity: null,
        artist: null,
      },
    });
  });

  it.each<[Partial<WrittenCard>, string]>([
    [{ code: '' }, 'code REQUIRED'],
    [{ code: 'two words' }, 'code INVALID_VALUE'],
    [{ name: ' ' }, 'name REQUIRED'],
    [{ name: '\u200b-' }, 'name INVALID_VALUE'],
    [{ name: '#1 Fan' }, 'name INVALID_VALUE'],
    [{ name: '// Worm' }, 'name INVALID_VALUE'],
    [{ name: 'Wo\0rm' }, 'name INVALID_CHARACTER'],
    [{ name: 'Wo\u202erm' }, 'name INVALID_CHARACTER'],
    [{ name: 'Caf\ufffd' }, 'name INVALID_CHARACTER'],
    [{ name: 'w'.repeat(CARD_LIMITS.name + 1) }, 'name TOO_LONG'],
    [{ kind: 'Spell' }, 'kind INVALID_VALUE'],
    [{ memory: 0 }, 'memory INVALID_VALUE'],
    [{ memory: 10 }, 'memory INVALID_VALUE'],
    [{ memory: 2.5 }, 'memory INVALID_VALUE'],
    [{ memory: '2,000' }, 'memory INVALID_VALUE'],
    [{ text: ' '.repeat(CARD_LIMITS.text + 1) }, 'text TOO_LONG'],
    [{ flavour: 'half \ud83d' }, 'flavour INVALID_CHARACTER'],
    [{ text: '(Wo\u202erm.)' }, 'text INVALID_CHARACTER'],
    [{ text: '(Wo\0rm.)' }, 'text INVALID_CHARACTER'],
    [{ tags: ['Trojan Horse'] }, 'tags INVALID_VALUE'],
    [{ tags: [''] }, 'tags INVALID_VALUE'],
    [{ tags: ['Worm', 'WORM'] }, 'tags INVALID_VALUE'],
    [{ tags: ['A', 'B', 'C', 'D'] }, 'tags INVALID_VALUE'],
    [{ rarity: 'r'.repeat(CARD_LIMITS.rarity + 1) }, 'rarity TOO_LONG'],
    [{ artist: 'A\0' }, 'artist INVALID_CHARACTER'],
    [{ imageUrl: 'javascript:alert(1)' }, 'imageUrl INVALID_VALUE'],
    [{ imageUrl: 'https://[' }, 'imageUrl INVALID_VALUE'],
  ])('refuses %j', (changes, mistake) => {
    expect(mistakes(changes)).toEqual([mistake]);
  });

  it.each([2, ' 02', '2,00', '2.000000E+00', '２'])('reads %j as 2 Memory', (memory) => {
    expect(checkCard({ ...worm, memory })).toMatchObject({ card: { memory: 2 } });
  });

  it('reports every faulty field at once', () => {
    expect(mistakes({ code: '?', memory: 'one', text: 'Draw 1. Cannot block.' })).toEqual([
      'code INVALID_VALUE',
      'memory INVALID_VALUE',
      'text TRIGGER_REQUIRED',
      'text WRONG_CARD_KIND',
    ]);
  });
});
