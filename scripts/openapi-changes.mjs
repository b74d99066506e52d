// Compares two OpenAPI 3.0 documents as a client written against the older would feel it.

const METHODS = ['get', 'put', 'post', 'patch', 'delete'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems', 'minProperties'];

/** A sentence for each change that could break such a client. Answers may gain properties and enum values. */
export function breakingChanges(before, after) {
  const comparison = new Comparison(before, after);
  const current = operationsOf(after);
  for (const [route, old] of operationsOf(before)) comparison.operation(old, current.get(route));
  return comparison.changes;
}

/** By method and path. The name of a path parameter never travels, so its position stands for it. */
function operationsOf({ paths }) {
  const operations = new Map();
  for (const [path, item] of Object.entries(paths)) {
    const slots = path.match(/(?<=\{)[^}]+/g) ?? [];
    for (const method of METHODS.filter((method) => item[method])) {
      const parameters = (item[method].parameters ?? []).map((parameter) => [
        `${parameter.in} parameter ${parameter.in === 'path' ? slots.indexOf(parameter.name) + 1 : parameter.name}`,
        parameter,
      ]);
      operations.set(`${method} ${path.replace(/\{[^}]+\}/g, '{}')}`, {
        ...item[method],
        at: `${method.toUpperCase()} ${path}`,
        parameters: Object.fromEntries(parameters),
      });
    }
  }
  return operations;
}

class Comparison {
  changes = [];
  #compared = new Set();

  constructor(before, after) {
    this.before = before;
    this.after = after;
  }

  operation(old, now) {
    const { at } = old;
    if (!now) return this.#tell(at, 'was removed');
    if (now.operationId !== old.operationId) this.#tell(at, 'has another operationId');
    if (!isOpen(now) && isOpen(old)) this.#tell(at, 'now needs a token');

    const inputs = ({ parameters, requestBody }) => ({ ...parameters, ...(requestBody && { body: requestBody }) });
    for (const [name, input] of Object.entries(inputs(now))) {
      if (input.required && !inputs(old)[name]?.required) this.#tell(`${at} ${name}`, 'is newly required');
    }
    this.#members(`${at} `, inputs(old), inputs(now), (...parts) => this.#message('input', ...parts));
    this.#members(`${at} answer `, old.responses, now.responses, (...parts) => this.#message('output', ...parts));
  }

  /** A parameter, a request body or an answer. */
  #message(way, at, old, now) {
    if (old.schema) this.#schema(way, at, old.schema, now.schema);
    this.#members(`${at} `, old.content, now.content, (...parts) => this.#message(way, ...parts));
  }

  #schema(way, at, oldSchema, newSchema = {}) {
    const [old, now] = [resolved(oldSchema, this.before), resolved(newSchema, this.after)];
    // What is sent must still be accepted, and what is answered must still be expected.
    const [narrow, wide] = way === 'input' ? [old, now] : [now, old];
    if (narrow.nullable && !wide.nullable)
      this.#tell(at, way === 'input' ? 'may no longer be null' : 'may now be null');

    // A named schema is told of once, which also ends the walk through one that holds itself.
    const pair = `${way} ${old.$ref} ${now.$ref}`;
    if (old.$ref && this.#compared.has(pair)) return;
    this.#compared.add(pair);

    if (wide.type && narrow.type !== wide.type && !(narrow.type === 'integer' && wide.type === 'number')) {
      return this.#tell(at, `changed from ${old.type ?? 'any type'} to ${now.type ?? 'any type'}`);
    }
    if (wide.format && narrow.format !== wide.format) this.#tell(at, 'has another format');
    for (const name of (wide.required ?? []).filter((name) => !narrow.required?.includes(name))) {
      if (way === 'input') this.#tell(`${at}.${name}`, 'is newly required');
      else if (now.properties?.[name]) this.#tell(`${at}.${name}`, 'may now be missing');
    }
    if (way === 'input') this.#constraints(at, old, now);

    const inner = (...parts) => this.#schema(way, ...parts);
    this.#members(`${at}.`, old.properties, now.properties, inner);
    for (const keyword of ['anyOf', 'oneOf']) this.#members(`${at} choice `, old[keyword], now[keyword], inner);
    for (const keyword of ['items', 'additionalProperties']) {
      if (typeof old[keyword] === 'object') inner(`${at}[]`, old[keyword], now[keyword]);
    }
  }

  #constraints(at, old, now) {
    const lost = now.enum ? (old.enum ?? ['any other value']).filter((value) => !now.enum.includes(value)) : [];
    for (const value of lost) this.#tell(at, `no longer takes ${value}`);
    const tighter = [
      ...UPPER_BOUNDS.filter((bound) => now[bound] < (old[bound] ?? Infinity)),
      ...LOWER_BOUNDS.filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
    ];
    for (const bound of tighter) this.#tell(at, `has a tighter ${bound}`);
  }

  #members(prefix, old = {}, now = {}, compare) {
    for (const [name, member] of Object.entries(old)) {
      if (Object.hasOwn(now, name)) compare(prefix + name, member, now[name]);
      else this.#tell(prefix + name, 'was removed');
    }
  }

  #tell(at, change) {
    this.changes.push(`${at} ${change}.`);
  }
}

function isOpen({ security = [{}] }) {
  return security.some((schemes) => Object.keys(schemes).length === 0);
}

/** Follows a reference, also through the `allOf` in which OpenAPI 3.0 wraps one to describe it or make it nullable. */
function resolved({ allOf = [], ...schema }, document) {
  const named = schema.$ref ? [document.components.schemas[schema.$ref.split('/').at(-1)]] : [];
  return Object.assign({}, ...[...allOf, ...named].map((part) => resolved(part, document)), schema);
}
