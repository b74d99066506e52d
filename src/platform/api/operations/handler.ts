export type Method = (this: object, ...args: unknown[]) => unknown;

/** A method for Nest to call, with the decorators that one would write on it and on each of its parameters. */
export interface Handler {
  readonly name: string;
  readonly decorators: readonly MethodDecorator[];
  readonly parameters: readonly ParameterDecorator[];
  readonly handle: Method;
}

/**
 * Adds a handler to a class, as the compiler would have if it had been written out. It takes on the metadata of
 * `original`, so that a decorator such as `@UseGuards` on that method holds for the handler too.
 */
export function addHandler(prototype: object, original: Method, handler: Handler): void {
  const { name, decorators, parameters, handle } = handler;
  const descriptor = { value: Object.defineProperty(handle, 'name', { value: name }), writable: true };
  Object.defineProperty(prototype, name, descriptor);

  for (const key of Reflect.getOwnMetadataKeys(original)) {
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, original), handle);
  }
  const parameterTypes = parameters.map(() => Object);
  Reflect.defineMetadata('design:paramtypes', parameterTypes, prototype, name);
  for (const [index, decorate] of [...parameters.entries()].reverse()) decorate(prototype, name, index);
  for (const decorate of decorators) decorate(prototype, name, descriptor);
}
