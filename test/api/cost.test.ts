import { buildSchema } from 'graphql';
import { QueryValidator } from '../../src/platform/api/graphql/documents/query-validator.js';

const schema = buildSchema(`
  type Query { shelves(first: Int): Shelves, recent(first: Int = 1000): [Shelf] }
  type Shelves { nodes: [Shelf], total: Int }
  type Shelf { name: String, labels: [Label], books(first: Int): Books, label(at: Int): Label }
  type Books { nodes: [Label] }
  type Label { a: String, b: String, c: String, labels: [Label] }
`);
const validator = new QueryValidator();

function verdict(query: string, variables?: Record<string, unknown>) {
  const outcome = validator.validate(schema, { query, variables });
  return 'errors' in outcome ? outcome.errors[0]!.extensions.limit : outcome.weight;
}

const books = (first: string) =>
  `{ shelves(first: 100) { nodes { books(first: ${first}) { nodes { a b c d: a e: a f: a g: a h: a i: a j: a } } } } }`;

test('nested pages multiply', () => {
  // 1,001 for the shelves, and for each of 100: 1,001 for its books and 10 for each book.
  expect(verdict(books('648'))).toBe(1 + 29);
  expect(verdict(books('649'))).toBe('cost');
});

test('a page size counts the same from a variable, afresh for each request', () => {
  const query = `query ($size: Int) ${books('$size')}`;
  expect(verdict(query, { size: 648 })).toBe(30);
  expect(verdict(query, { size: 649 })).toBe('cost');
  expect(verdict(query, { size: 1 })).toBe(5);
});

test("a variable's default, an argument's default and the usual page size all count", () => {
  expect(verdict(`query ($size: Int = 649) ${books('$size')}`)).toBe('cost');
  expect(verdict('{ recent { books(first: 1) { nodes { a } } } }')).toBe('cost');
  expect(verdict('{ shelves { nodes { books(first: 1) { nodes { a } } } } }')).toBe(1 + 2);
});

test('a page within a list counts as the largest unless its size is stated', () => {
  expect(verdict(books('null'))).toBe('cost');
  expect(verdict(`query ($size: Int) ${books('$size')}`, {})).toBe('cost');
});

test('a field that takes arguments counts as a lookup, though it is no page', () => {
  const labels = (count: number) =>
    `{ shelves(first: 100) { nodes { ${Array.from({ length: count }, (_, i) => `l${i}: label(at: ${i}) { a }`).join(' ')} } } }`;
  expect(verdict(labels(7))).toBe(1 + 28);
  expect(verdict(labels(8))).toBe('cost');
});

test('a negative page size buys nothing back', () => {
  const both =
    '{ shelves(first: 100) { nodes { x: books(first: 1000) { nodes { a b c d: a e: a f: a g: a h: a i: a j: a } } y: books(first: -1000) { nodes { a b c d: a e: a f: a g: a h: a i: a j: a } } } } }';
  expect(verdict(both)).toBe('cost');
});

test('a fragment costs as much as its fields, wherever it is spread', () => {
  const query =
    '{ shelves(first: 100) { ...page } } fragment page on Shelves { nodes { books(first: 649) { ... { nodes { a b c d: a e: a f: a g: a h: a i: a j: a } } } } }';
  expect(verdict(query)).toBe('cost');
});

test('a plain list counts as four', () => {
  const labels = (levels: number) =>
    `{ shelves(first: 1) { nodes { ${'labels { '.repeat(levels)} a ${'}'.repeat(levels)} } } }`;
  expect(verdict(labels(9))).toBe(1 + 14);
  expect(verdict(labels(10))).toBe('cost');
});
