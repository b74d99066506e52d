import { Parent } from '@nestjs/graphql';
import { z } from 'zod';
import { Arguments, Costs, FIELD_COST, GraphField, GraphRoot, Input } from '../graphql/decorators.js';
import type { FieldCost } from '../graphql/documents/cost.js';
import { CurrentRequest, type ApiRequest } from '../http/request.js';
import type { Handler, Method } from './handler.js';
import { argsOf, methodArguments, type Operation } from './operation.js';

/** The resolver that calls the method `name`, unless the operation has none. */
export function graphqlHandlers(name: string, method: Method, operation: Operation): Handler[] {
  const { graphql, args, input, output, description, guards } = operation;
  if (graphql === null) return [];

  const isRoot = 'root' in graphql;
  const cost = Costs((Reflect.getMetadata(FIELD_COST, method) as FieldCost | undefined) ?? {});
  return [
    {
      name: `${name} (GraphQL)`,
      decorators: isRoot
        ? [cost, guards.graphql, GraphRoot(graphql.root, name, output, description)]
        : [cost, GraphField(output, description, graphql.name ?? name)],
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
