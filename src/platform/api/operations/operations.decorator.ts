import { Resolver } from '@nestjs/graphql';
import { ResolverOf } from '../graphql/decorators.js';
import { RestController } from '../rest/decorators.js';
import { graphqlHandlers } from './graphql-handler.js';
import { addHandler, type Method } from './handler.js';
import { OPERATION, type Operation } from './operation.js';
import { restHandlers } from './rest-handler.js';

/**
 * Makes a class both a resolver and a controller, with a handler of each kind for every operation that it declares. Its
 * module lists it under `providers` and under `controllers`. `section` groups its routes in the REST reference.
 */
export function Operations(section: string): ClassDecorator {
  return (target) => {
    const prototype = target.prototype as Record<string, Method>;
    let resolver: ClassDecorator = Resolver();

    for (const name of Object.getOwnPropertyNames(prototype)) {
      const method = prototype[name];
      const operation = method && (Reflect.getOwnMetadata(OPERATION, method) as Operation | undefined);
      if (!operation) continue;
      const handlers = [...graphqlHandlers(name, method, operation), ...restHandlers(name, method, operation)];
      for (const handler of handlers) addHandler(prototype, method, handler);
      if (operation.graphql && 'parent' in operation.graphql) resolver = ResolverOf(operation.graphql.parent);
    }

    resolver(target);
    RestController(section)(target);
  };
}
