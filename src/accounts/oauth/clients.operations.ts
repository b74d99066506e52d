import { Done, Id } from '../../platform/api/shapes.js';
import type { Caller } from '../auth/caller.js';
import { Mutation, Operations, Query } from '../operation.js';
import { CreateOAuthClientInput, OAuthClient, OAuthClients } from './client.shapes.js';
import { OAuthClientsService } from './clients.service.js';

@Operations('Delegated access')
export class OAuthClientsOperations {
  constructor(private readonly clients: OAuthClientsService) {}

  @Query({
    access: 'account',
    route: 'GET me/oauth-clients',
    output: OAuthClients,
    description: 'The OAuth clients that the caller has registered, newest first.',
  })
  oauthClients(caller: Caller): Promise<OAuthClient[]> {
    return this.clients.ownedBy(caller.id);
  }

  @Mutation({
    access: 'account',
    route: 'POST me/oauth-clients',
    input: CreateOAuthClientInput,
    output: OAuthClient,
    description: 'Registers an OAuth client. An account may have 20.',
    rest: { status: 201 },
  })
  createOAuthClient(input: CreateOAuthClientInput, caller: Caller): Promise<OAuthClient> {
    return this.clients.create(caller, input);
  }

  @Mutation({
    access: 'account',
    route: 'DELETE me/oauth-clients/:id',
    args: { id: Id },
    output: Done,
    description: "Deletes one of the caller's OAuth clients, and revokes every token that it was given.",
  })
  deleteOAuthClient({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.clients.delete(caller, id);
  }
}
