import ts from 'typescript';
import { required } from '../support/required.js';

/** The names that a TypeScript module exports. A class is both a value and a type. */
export function exportsOf(file: string): { values: string[]; types: string[] } {
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const source = required(program.getSourceFile(file), `a file at ${file}`);
  const symbols = checker.getExportsOfModule(required(checker.getSymbolAtLocation(source), `${file} to be a module`));

  const declared = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const namesOf = (meaning: ts.SymbolFlags): string[] =>
    symbols.flatMap((symbol) => (declared(symbol).flags & meaning ? [symbol.name] : [])).sort();
  return { values: namesOf(ts.SymbolFlags.Value), types: namesOf(ts.SymbolFlags.Type) };
}
