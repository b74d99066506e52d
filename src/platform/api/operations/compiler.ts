import { BREAK, OperationTypeNode, visit, type GraphQLSchema, type OperationDefinitionNode } from 'graphql';
import type * as Jit from 'graphql-jit';
import { createRequire } from 'node:module';
import type { Admitted } from './operations.js';

// Its ES build imports files without their extensions, which Node refuses.
const { compileQuery, isCompiledQuery } = createRequire(import.meta.url)('graphql-jit') as typeof Jit;

/** Strings, numbers and enums are already what their shapes say, so they need no converting one by one. */
const OPTIONS = { disableLeafSerialization: true };

/** Turns operations that recur into JavaScript. The code lives as long as its document stays cached. */
export class Compiler {
  private readonly seen = new WeakSet<OperationDefinitionNode>();
  private readonly compiled = new WeakMap<OperationDefinitionNode, Jit.CompiledQuery | null>();

  /** Null for an operation that graphql-js should run. */
  codeFor(schema: GraphQLSchema, admitted: Admitted): Jit.CompiledQuery | null {
    const { document, operation } = admitted;
    const known = this.compiled.get(operation);
    if (known !== undefined) return known;
    if (!this.seen.has(operation)) {
      this.seen.add(operation);
      return null;
    }

    const result = compilesFaithfully(admitted) ? compileQuery(schema, document, operation.name?.value, OPTIONS) : null;
    const code = result && isCompiledQuery(result) ? result : null;
    this.compiled.set(operation, code);
    return code;
  }
}

/**
 * Compiled code goes on to the next mutation after one has failed, where graphql-js stops. It also keeps a client's
 * names as keys of plain objects, and merges `@skip` and `@include` across fragments by rules of its own.
 */
function compilesFaithfully({ document, operation, rootFields }: Admitted): boolean {
  if (operation.operation === OperationTypeNode.SUBSCRIPTION) return false;
  if (operation.operation === OperationTypeNode.MUTATION && rootFields.length > 1) return false;

  let faithful = true;
  const giveUp = (): unknown => {
    faithful = false;
    return BREAK;
  };
  visit(document, { Directive: giveUp, Name: ({ value }) => (value in Object.prototype ? giveUp() : undefined) });
  return faithful;
}
