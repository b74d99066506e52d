import { BREAK, OperationTypeNode, visit, type OperationDefinitionNode } from 'graphql';
import type * as Jit from 'graphql-jit';
import { createRequire } from 'node:module';
import type { ValidQuery } from './documents/query-validator.js';

// Its ES build imports files without their extensions, which Node refuses.
const { compileQuery, isCompiledQuery } = createRequire(import.meta.url)('graphql-jit') as typeof Jit;

/** Strings, numbers and enums are already what their shapes say, so they need no converting one by one. */
const OPTIONS = { disableLeafSerialization: true };

/** Turns operations that recur into JavaScript. The code lives as long as its document stays cached. */
export class QueryCompiler {
  private readonly seen = new WeakSet<OperationDefinitionNode>();
  private readonly compiled = new WeakMap<OperationDefinitionNode, Jit.CompiledQuery | null>();

  /** Null for an operation that graphql-js should run: one that is new, or that cannot be compiled. */
  compiledFor(query: ValidQuery): Jit.CompiledQuery | null {
    const { operation } = query;
    if (this.seen.has(operation) && !this.compiled.has(operation)) this.compiled.set(operation, compile(query));
    this.seen.add(operation);
    return this.compiled.get(operation) ?? null;
  }
}

function compile(query: ValidQuery): Jit.CompiledQuery | null {
  if (!compilesFaithfully(query)) return null;
  const compiled = compileQuery(query.schema, query.document, query.operation.name?.value, OPTIONS);
  return isCompiledQuery(compiled) ? compiled : null;
}

/**
 * Compiled code goes on to the next mutation after one has failed, where graphql-js stops. It also keeps a client's
 * names as keys of plain objects, and merges `@skip` and `@include` across fragments by rules of its own.
 */
function compilesFaithfully({ document, operation, rootFields }: ValidQuery): boolean {
  if (operation.operation === OperationTypeNode.MUTATION && rootFields.length > 1) return false;

  let faithful = true;
  const giveUp = (): unknown => {
    faithful = false;
    return BREAK;
  };
  visit(document, { Directive: giveUp, Name: ({ value }) => (value in Object.prototype ? giveUp() : undefined) });
  return faithful;
}
