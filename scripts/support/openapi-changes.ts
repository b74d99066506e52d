// Compares two OpenAPI 3.0 documents as a client written against the older would feel it.
import { required } from './required.js';

const METHODS = ['get', 'put', 'post', 'patch', 'delete'] as const;
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'] as const;
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems', 'minProperties'] as const;

/** The parts of OpenAPI that are compared. */
export interface OpenApiDocument {
  readonly paths: Record<string, Partial<Record<(typeof METHODS)[number], Operation>>>;
  readonly components?: { readonly schemas: Record<string, Schema> };
}

interface Operation {
  readonly operationId?: string;
  readonly security?: object[];
  readonly parameters?: (Message & { readonly in: string; readonly name: string })[];
  readonly requestBody?: Message;
  readonly responses?: Record<string, Message>;
}

/** A parameter, a request body or an answer. */
interface Message {
  readonly required?: boolean;
  readonly schema?: Schema;
  readonly content?: Record<string, Message>;
}

interface Schema extends Partial<Record<(typeof UPPER_BOUNDS | typeof LOWER_BOUNDS)[number], number>> {
  readonly $ref?: string;
  readonly type?: string;
  readonly format?: string;
  readonly nullable?: boolean;
  readonly enum?: unknown[];
  readonly required?: string[];
  readonly properties?: Record<string, Schema>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly allOf?: Schema[];
  readonly anyOf?: Schema[];
  readonly oneOf?: Schema[];
}

/** An operation with its method and path in `at`, and its parameters and body in `inputs`. */
interface Route extends Operation {
  readonly at: string;
  readonly inputs: Record<string, Message>;
}

type Direction = 'input' | 'output';
type Members<T> = Record<string, T> | T[];

/** A sentence for each change that could break such a client. Answers may gain properties and enum values. */
export function breakingChanges(before: OpenApiDocument, after: OpenApiDocument): string[] {
  const comparison = new Comparison(before, after);
  const current = operationsOf(after);
  for (const [route, old] of operationsOf(before)) comparison.operation(old, current.get(route));
  return comparison.changes;
}

/** By method and path. The name of a path parameter never travels, so its position stands for it. */
function operationsOf({ paths }: OpenApiDocument): Map<string, Route> {
  const operations = new Map<string, Route>();
  for (const [path, item] of Object.entries(paths)) {
    const slots: string[] = path.match(/(?<=\{)[^}]+/g) ?? [];
    for (const method of METHODS) {
      const operation = item[method];
      if (!operation) continue;
      const inputs: Route['inputs'] = {};
      for (const parameter of operation.parameters ?? []) {
        const name = parameter.in === 'path' ? slots.indexOf(parameter.name) + 1 : parameter.name;
        inputs[`${parameter.in} parameter ${name}`] = parameter;
      }
      if (operation.requestBody) inputs.body = operation.requestBody;
      const at = `${method.toUpperCase()} ${path}`;
      operations.set(`${method} ${path.replace(/\{[^}]+\}/g, '{}')}`, { ...operation, at, inputs });
    }
  }
  return operations;
}

class Comparison {
  readonly changes: string[] = [];
  readonly #compared = new Set<string>();

  constructor(
    private readonly before: OpenApiDocument,
    private readonly after: OpenApiDocument,
  ) {}

  operation(old: Route, now: Route | undefined): void {
    const { at } = old;
    if (!now) {
      this.#report(at, 'was removed');
      return;
    }
    if (now.operationId !== old.operationId) this.#report(at, 'has another operationId');
    if (!isOpen(now) && isOpen(old)) this.#report(at, 'now needs a token');

    for (const [name, input] of Object.entries(now.inputs)) {
      if (input.required && !old.inputs[name]?.required) this.#report(`${at} ${name}`, 'is newly required');
    }
    this.#members(`${at} `, old.inputs, now.inputs, (...parts) => this.#message('input', ...parts));
    this.#members(`${at} answer `, old.responses, now.responses, (...parts) => this.#message('output', ...parts));
  }

  #message(direction: Direction, at: string, old: Message, now: Message): void {
    if (old.schema) this.#schema(direction, at, old.schema, now.schema);
    this.#members(`${at} `, old.content, now.content, (...parts) => this.#message(direction, ...parts));
  }

  #schema(direction: Direction, at: string, oldSchema: Schema, newSchema: Schema = {}): void {
    const [old, now] = [resolved(oldSchema, this.before), resolved(newSchema, this.after)];
    // What is sent must still be accepted, and what is answered must still be expected.
    const [narrow, wide] = direction === 'input' ? [old, now] : [now, old];
    if (narrow.nullable && !wide.nullable)
      this.#report(at, direction === 'input' ? 'may no longer be null' : 'may now be null');

    // A named schema is reported once, which also ends the walk through one that holds itself.
    const pair = `${direction} ${old.$ref ?? ''} ${now.$ref ?? ''}`;
    if (old.$ref && this.#compared.has(pair)) return;
    this.#compared.add(pair);

    if (wide.type && narrow.type !== wide.type && !(narrow.type === 'integer' && wide.type === 'number')) {
      this.#report(at, `changed from ${old.type ?? 'any type'} to ${now.type ?? 'any type'}`);
      return;
    }
    if (wide.format && narrow.format !== wide.format) this.#report(at, 'has another format');
    for (const name of (wide.required ?? []).filter((name) => !narrow.required?.includes(name))) {
      if (direction === 'input') this.#report(`${at}.${name}`, 'is newly required');
      else if (now.properties?.[name]) this.#report(`${at}.${name}`, 'may now be missing');
    }
    if (direction === 'input') this.#constraints(at, old, now);

    const inner = this.#schema.bind(this, direction);
    this.#members<Schema>(`${at}.`, old.properties, now.properties, inner);
    for (const keyword of ['anyOf', 'oneOf'] as const)
      this.#members<Schema>(`${at} choice `, old[keyword], now[keyword], inner);
    for (const keyword of ['items', 'additionalProperties'] as const) {
      const [was, is] = [old[keyword], now[keyword]];
      if (typeof was === 'object') inner(`${at}[]`, was, typeof is === 'object' ? is : {});
    }
  }

  #constraints(at: string, old: Schema, now: Schema): void {
    const lost = now.enum ? (old.enum ?? ['any other value']).filter((value) => !now.enum?.includes(value)) : [];
    for (const value of lost) this.#report(at, `no longer takes ${String(value)}`);
    const tighter = [
      ...UPPER_BOUNDS.filter((bound) => (now[bound] ?? Infinity) < (old[bound] ?? Infinity)),
      ...LOWER_BOUNDS.filter((bound) => (now[bound] ?? -Infinity) > (old[bound] ?? -Infinity)),
    ];
    for (const bound of tighter) this.#report(at, `has a tighter ${bound}`);
  }

  #members<T>(
    prefix: string,
    old: Members<T> = {},
    now: Members<T> = {},
    compare: (at: string, old: T, now: T) => void,
  ): void {
    const current = new Map<string, T>(Object.entries(now));
    for (const [name, member] of Object.entries<T>(old)) {
      const counterpart = current.get(name);
      if (counterpart === undefined) this.#report(prefix + name, 'was removed');
      else compare(prefix + name, member, counterpart);
    }
  }

  #report(at: string, change: string): void {
    this.changes.push(`${at} ${change}.`);
  }
}

function isOpen({ security = [{}] }: Operation): boolean {
  return security.some((schemes) => Object.keys(schemes).length === 0);
}

/** Follows a reference, also through the `allOf` in which OpenAPI 3.0 wraps one to describe it or make it nullable. */
function resolved({ allOf = [], ...schema }: Schema, document: OpenApiDocument): Schema {
  const name = schema.$ref?.split('/').at(-1);
  const named = name ? [required(document.components?.schemas[name], `a schema named ${name}`)] : [];
  const parts = [...allOf, ...named].map((part) => resolved(part, document));
  return [...parts, schema].reduce<Schema>((merged, part) => ({ ...merged, ...part }), {});
}
