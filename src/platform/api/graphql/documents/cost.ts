import { Kind, type FieldNode, type GraphQLField } from 'graphql';
import { DEFAULT_PAGE_SIZE } from '../../paging.js';

/** No list gives more at once. A larger `first` is left for its own field to refuse, which can name its limit. */
export const MAX_COSTED_PAGE_SIZE = 1000;

/** What a field takes that its arguments and its type do not show. It stands in the field's `extensions`. */
export interface FieldCost {
  /** In place of the usual points. */
  readonly points?: number;
  /** It needs its match replayed. One replay serves all such fields of a match. */
  readonly replays?: boolean;
}

/** How often something occurs in an answer: `factor`, multiplied by the page size in each of `variables`. */
export interface Multiplier {
  readonly factor: number;
  readonly variables: readonly { readonly name: string; readonly fallback: number }[];
}

export const ONCE: Multiplier = { factor: 1, variables: [] };

export function product(a: Multiplier, b: Multiplier): Multiplier {
  return { factor: a.factor * b.factor, variables: [...a.variables, ...b.variables] };
}

/**
 * The size of the page that a field asks for; undefined if it takes no `first`. A field may give more than the usual
 * page when no size is stated, so one that is `repeated` in a list is then taken to give the largest.
 */
export function requestedPageSize(
  node: FieldNode,
  field: GraphQLField<unknown, unknown>,
  repeated: boolean,
): Multiplier | undefined {
  const parameter = field.args.find(({ name }) => name === 'first');
  if (parameter === undefined) return undefined;
  const fallback = pageSize(parameter.defaultValue, repeated ? MAX_COSTED_PAGE_SIZE : DEFAULT_PAGE_SIZE);
  const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
  if (first?.kind === Kind.VARIABLE) return { factor: 1, variables: [{ name: first.name.value, fallback }] };
  return { factor: pageSize(first?.kind === Kind.INT ? Number(first.value) : null, fallback), variables: [] };
}

function pageSize(first: unknown, fallback: number): number {
  return typeof first === 'number' ? Math.min(Math.max(first, 1), MAX_COSTED_PAGE_SIZE) : fallback;
}

/** An operation's cost as a polynomial in its page sizes: worked out once for a document, and quick to evaluate. */
export class Cost {
  private readonly terms = new Map<string, Multiplier>();

  add(points: number, { factor, variables }: Multiplier): void {
    const key = JSON.stringify(variables);
    this.terms.set(key, { factor: points * factor + (this.terms.get(key)?.factor ?? 0), variables });
  }

  evaluate(values: Record<string, unknown>): number {
    let total = 0;
    for (const { factor, variables } of this.terms.values()) {
      total += variables.reduce((points, { name, fallback }) => points * pageSize(values[name], fallback), factor);
    }
    return total;
  }
}
