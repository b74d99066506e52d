import { Resolver } from '@nestjs/graphql';
import { Arg, Done, GraphMutation, GraphQuery, Input } from '../../platform/api/graphql/decorators.js';
import { Id } from '../../platform/api/shapes.js';
import { Access } from '../access.js';
import { Who, type Caller } from '../caller.js';
import { CreateOAuthClientInput, OAuthClient, OAuthClients } from './client.shapes.js';
import { OAuthClientsService } from './clients.service.js';

@Resolver()
export class OAuthClientsResolver {
  constructor(private readonly clients: OAuthClientsService) {}

  @Access('account')
  @GraphQuery(OAuthClients, 'The OAuth clients that the caller has registered, newest first.')
  oauthClients(@Who() caller: Caller): Promise<OAuthClient[]> {
    return this.clients.ownedBy(caller.id);
  }

  @Access('account')
  @GraphMutation(OAuthClient, 'Registers an OAuth client. An account may have 20.')
  createOAuthClient(
    @Who() caller: Caller,
    @Input(CreateOAuthClientInput) input: CreateOAuthClientInput,
  ): Promise<OAuthClient> {
    return this.clients.create(caller, input);
  }

  @Access('account')
  @GraphMutation(Done, "Deletes one of the caller's OAuth clients, and revokes every token that it was given.")
  deleteOAuthClient(@Who() caller: Caller, @Arg('id', Id) id: string): Promise<true> {
    return this.clients.delete(caller, id);
  }
}
