import { buildSchema } from 'graphql';
import { Operations } from '../../src/platform/api/operations/operations.js';

const schema = buildSchema(`
  type Query { shelves(first: Int): Shelves, recent(first: Int = 1000): [Shelf] }
  type Shelves { nodes: [Shelf], total: Int }
  type Shelf { name: String, labels: [Label], books(first: Int): Books }
  type Books { nodes: [Label] }
  type Label { a: String, b: String, c: String, labels: [Label] }
`);
const operations = new Operations();

function verdict(query: string, variables?: Record<string, unknown>) {
  const outcome = operations.admit(schema, { query, variables });
  return 'errors' in outcome ? outcome.errors[0]!.extensions.limit : outcome.weight;
}

const books = (first: string) => `{ shelves(first: 100) { nodes { books(first: ${first}) { nodes { a b c } } } } }`;

test('nested pages multiply', () => {
  // 101 for the shelves, and for each of 100: 101 for its books and 3 for each book.
  expect(verdict(books('799'))).toBe(1 + 9);
  expect(verdict(books('800'))).toBe('cost');
});

test('a page size counts the same from a variable, afresh for each request', () => {
  const query = `query ($size: Int) ${books('$size')}`;
  expect(verdict(query, { size: 799 })).toBe(10);
  expect(verdict(query, { size: 800 })).toBe('cost');
  expect(verdict(query, { size: 1 })).toBe(1);
});

test("a variable's default, an argument's default and the usual page size all count", () => {
  expect(verdict(`query ($size: Int = 800) ${books('$size')}`)).toBe('cost');
  expect(verdict('{ recent { books { nodes { a b c } } } }')).toBe('cost');
  expect(verdict('{ recent { books(first: 49) { nodes { a b c } } } }')).toBe(10);
});

test('a negative page size buys nothing back', () => {
  const both =
    '{ shelves(first: 100) { nodes { x: books(first: 1000) { nodes { a b c } } y: books(first: -1000) { nodes { a b c } } } } }';
  expect(verdict(both)).toBe('cost');
});

test('a fragment costs as much as its fields, wherever it is spread', () => {
  const query =
    '{ shelves(first: 100) { ...page } } fragment page on Shelves { nodes { books(first: 800) { ... { nodes { a b c } } } } }';
  expect(verdict(query)).toBe('cost');
});

test('a plain list counts as four', () => {
  const labels = (levels: number) =>
    `{ shelves(first: 1) { nodes { ${'labels { '.repeat(levels)} a ${'}'.repeat(levels)} } } }`;
  expect(verdict(labels(8))).toBe(1 + 3);
  expect(verdict(labels(9))).toBe('cost');
});
