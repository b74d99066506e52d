import { Parent } from '@nestjs/graphql';
import { z } from 'zod';
import { Arguments, GraphField, GraphRoot, Input } from '../graphql/decorators.js';
import { CurrentRequest, type ApiRequest } from '../http/request.js';
import type { Handler, Method } from './handler.js';
import { argsOf, methodArguments, type Operation } from './operation.js';

/** The resolver that calls the method `name`, unless the operation has none. */
export function graphqlHandlers(name: string, method: Method, operation: Operation): Handler[] {
  const { graphql, args, input, output, description, guards } = operation;
  if (graphql === null) return [];

  const isRoot = 'root' in graphql;
  return [
    {
      name: `${name} (GraphQL)`,
      decorators: isRoot
        ? [guards.graphql, GraphRoot(graphql.root, name, output, description)]
        : [GraphField(output, description, graphql.name ?? name)],
      parameters: [
        isRoot ? CurrentRequest() : Parent(),
        ...(args ? [Arguments(z.object(argsOf(operation)))] : []),
        ...(input ? [Input(input)] : []),
      ],
      handle(source, ...parts) {
        const context = isRoot ? operation.contextOf(source as ApiRequest) : graphql.contextOf(source as never);
        return method.apply(this, methodArguments(parts, context));
      },
    },
  ];
}
