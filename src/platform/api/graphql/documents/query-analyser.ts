import {
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isUnionType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import type {
  DocumentNode,
  FieldNode,
  FragmentDefinitionNode,
  GraphQLField,
  GraphQLNamedType,
  GraphQLSchema,
  InlineFragmentNode,
  OperationDefinitionNode,
  SelectionSetNode,
} from 'graphql';
import { Cost, ONCE, requestedPageSize, product, type FieldCost, type Multiplier } from './cost.js';
import { enforce } from './limits.js';

/** What a list without `first` is taken to hold. Most hold a seat's worth of something, or nothing. */
const PLAIN_LIST: Multiplier = { factor: 4, variables: [] };
/** A field that takes arguments is a statement to the database or a replay, besides its own fields. */
const LOOKUP_POINTS = 1000;

export interface OperationAnalysis {
  /** As named in the answer, in order. */
  readonly rootFields: readonly string[];
  readonly cost: Cost;
  readonly replays: Cost;
}

/** One key of the response. Fields of one name are merged there, which validation checks pair by pair. */
interface ResponseNode {
  mentions: number;
  isReplayed: boolean;
  readonly children: Map<string, ResponseNode>;
}

interface Position {
  /** Unknown in an invalid document. */
  readonly type: GraphQLNamedType | null | undefined;
  readonly response: ResponseNode;
  readonly depth: number;
  readonly multiplier: Multiplier;
  /** The size of the page whose lists come next. */
  readonly page: Multiplier | undefined;
  readonly cost: Cost;
  readonly replays: Cost;
}

/**
 * Walks a document with its fragments written out, and gives up at the first limit that it passes, so its time is
 * bounded whatever the fragments multiply to. It comes before validation, some of whose rules are not so bounded.
 */
export class QueryAnalyser {
  readonly operations = new Map<OperationDefinitionNode, OperationAnalysis>();
  readonly counts = { selections: 0, aliases: 0, directives: 0 };
  private readonly fragments: Map<string, FragmentDefinitionNode>;
  private readonly unvisited: Set<FragmentDefinitionNode>;
  private readonly expanding = new Set<FragmentDefinitionNode>();

  constructor(
    private readonly schema: GraphQLSchema,
    { definitions }: DocumentNode,
  ) {
    const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
    this.fragments = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
    this.unvisited = new Set(fragments);

    for (const operation of definitions.filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)) {
      const root = rootPosition(schema.getRootType(operation.operation));
      for (const { directives } of [operation, ...(operation.variableDefinitions ?? [])]) {
        this.count('directives', directives?.length ?? 0);
      }
      this.walk(operation.selectionSet, root);
      enforce('rootFields', root.response.children.size);
      this.operations.set(operation, {
        rootFields: [...root.response.children.keys()],
        cost: root.cost,
        replays: root.replays,
      });
    }
    for (const unused of this.unvisited) this.spread(unused, rootPosition(undefined));
  }

  private walk({ selections }: SelectionSetNode, at: Position): void {
    for (const selection of selections) {
      this.count('selections');
      this.count('directives', selection.directives?.length ?? 0);
      if (selection.kind === Kind.FIELD) this.field(selection, at);
      else if (selection.kind === Kind.INLINE_FRAGMENT) this.fragment(selection, at);
      else this.spread(this.fragments.get(selection.name.value), at);
    }
  }

  /** A fragment that is unknown or within itself is left for validation to name. */
  private spread(fragment: FragmentDefinitionNode | undefined, at: Position): void {
    if (fragment === undefined || this.expanding.has(fragment)) return;
    if (this.unvisited.delete(fragment)) this.count('directives', fragment.directives?.length ?? 0);
    this.expanding.add(fragment);
    this.fragment(fragment, at);
    this.expanding.delete(fragment);
  }

  private fragment({ typeCondition, selectionSet }: FragmentDefinitionNode | InlineFragmentNode, at: Position): void {
    this.walk(selectionSet, typeCondition ? { ...at, type: this.schema.getType(typeCondition.name.value) } : at);
  }

  private field(node: FieldNode, at: Position): void {
    const name = (node.alias ?? node.name).value;
    const response = at.response.children.get(name) ?? newResponseNode();
    at.response.children.set(name, response);
    enforce('repeats', ++response.mentions);
    enforce('depth', at.depth);
    if (node.alias) this.count('aliases');

    const field = fieldOf(at.type, node.name.value);
    const page = field && requestedPageSize(node, field, at.multiplier !== ONCE);
    const { points = field?.args.length ? LOOKUP_POINTS : 1, replays }: FieldCost = field?.extensions ?? {};
    at.cost.add(points, at.multiplier);
    if (replays && !at.response.isReplayed) {
      at.response.isReplayed = true;
      at.replays.add(1, at.multiplier);
    }
    if (node.selectionSet === undefined) return;

    const isList = isListType(getNullableType(field?.type));
    this.walk(node.selectionSet, {
      type: getNamedType(field?.type),
      response,
      depth: at.depth + 1,
      multiplier: isList ? product(at.multiplier, page ?? at.page ?? PLAIN_LIST) : at.multiplier,
      page: isList ? undefined : page,
      cost: at.cost,
      replays: at.replays,
    });
  }

  private count(limit: keyof QueryAnalyser['counts'], more = 1): void {
    enforce(limit, (this.counts[limit] += more));
  }
}

function newResponseNode(): ResponseNode {
  return { mentions: 0, isReplayed: false, children: new Map() };
}

function rootPosition(type: Position['type']): Position {
  return {
    type,
    response: newResponseNode(),
    depth: 1,
    multiplier: ONCE,
    page: undefined,
    cost: new Cost(),
    replays: new Cost(),
  };
}

function fieldOf(type: Position['type'], name: string): GraphQLField<unknown, unknown> | undefined {
  if (name === '__schema') return SchemaMetaFieldDef;
  if (name === '__type') return TypeMetaFieldDef;
  return isCompositeType(type) && !isUnionType(type) ? type.getFields()[name] : undefined;
}
