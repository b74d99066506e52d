import { Lexer, parse, Source, TokenKind, type DocumentNode } from 'graphql';
import { enforce } from './limits.js';

const NESTING: Partial<Record<TokenKind, number>> = {
  [TokenKind.BRACE_L]: 1,
  [TokenKind.BRACKET_L]: 1,
  [TokenKind.BRACE_R]: -1,
  [TokenKind.BRACKET_R]: -1,
};

/** The parser recurses, so the text is measured first, by the lexer alone. */
export function parseWithinLimits(text: string): DocumentNode {
  enforce('characters', text.length);
  const source = new Source(text);
  const lexer = new Lexer(source);
  for (let tokens = 1, open = 0; lexer.advance().kind !== TokenKind.EOF; tokens++) {
    open += NESTING[lexer.token.kind] ?? 0;
    enforce('tokens', tokens);
    enforce('brackets', open);
  }
  // Placing an error takes time by the line.
  enforce('lines', lexer.line);

  const document = parse(source);
  enforce('definitions', document.definitions.length);
  return document;
}
