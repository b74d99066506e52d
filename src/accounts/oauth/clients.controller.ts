import { Delete, Get, Post } from '@nestjs/common';
import { Answers, AnswersNothing, JsonBody, PathParam, RestController } from '../../platform/api/rest/decorators.js';
import { Access } from '../access.js';
import { Who, type Caller } from '../caller.js';
import { CreateOAuthClientInput, OAuthClient, OAuthClients } from './client.shapes.js';
import { OAuthClientsService } from './clients.service.js';

@RestController('Delegated access')
export class OAuthClientsController {
  constructor(private readonly clients: OAuthClientsService) {}

  @Access('account')
  @Get('me/oauth-clients')
  @Answers(OAuthClients, 'List the OAuth clients that the caller has registered, newest first')
  oauthClients(@Who() caller: Caller): Promise<OAuthClient[]> {
    return this.clients.ownedBy(caller.id);
  }

  @Access('account')
  @Post('me/oauth-clients')
  @Answers(OAuthClient, 'Register an OAuth client', 201)
  createOAuthClient(
    @Who() caller: Caller,
    @JsonBody(CreateOAuthClientInput) input: CreateOAuthClientInput,
  ): Promise<OAuthClient> {
    return this.clients.create(caller, input);
  }

  @Access('account')
  @Delete('me/oauth-clients/:id')
  @AnswersNothing("Delete one of the caller's OAuth clients, and revoke every token that it was given")
  async deleteOAuthClient(@Who() caller: Caller, @PathParam('id') id: string): Promise<void> {
    await this.clients.delete(caller, id);
  }
}
