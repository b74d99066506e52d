import { PageArgs, type Page } from '../../platform/api/paging.js';
import { Done, Id, shape } from '../../platform/api/shapes.js';
import { Settings } from '../../platform/settings.js';
import type { Caller } from '../auth/caller.js';
import { Mutation, Operations, Query } from '../operation.js';
import { CreateInvitationInput, InvitationConnection, NewInvitation, SignUpMode } from './invitation.shapes.js';
import type { Invitation } from './invitation.shapes.js';
import { InvitationsService } from './invitations.service.js';

const MODE_ANSWER = {
  shape: shape('SignUp', 'Who may make an account.', { mode: SignUpMode }),
  from: (mode: SignUpMode) => ({ mode }),
};

@Operations('Accounts')
export class InvitationsOperations {
  constructor(
    private readonly service: InvitationsService,
    private readonly settings: Settings,
  ) {}

  @Query({
    access: 'anyone',
    route: 'GET sign-up',
    output: SignUpMode,
    description: 'Who may make an account on this server.',
    rest: { answer: MODE_ANSWER },
  })
  signUpMode(): SignUpMode {
    return this.settings.signUp;
  }

  @Query({
    access: 'administer',
    route: 'GET admin/invitations',
    args: PageArgs,
    output: InvitationConnection,
    description: 'The invitations that still work.',
  })
  invitations(args: PageArgs): Promise<Page<Invitation>> {
    return this.service.page(args);
  }

  @Mutation({
    access: 'administer',
    route: 'POST admin/invitations',
    input: CreateInvitationInput,
    output: NewInvitation,
    description: 'Makes an invitation. It is needed, and works, only where sign-up is by invitation.',
    rest: { status: 201 },
  })
  createInvitation(input: CreateInvitationInput, caller: Caller): Promise<NewInvitation> {
    return this.service.create(caller, input);
  }

  @Mutation({
    access: 'administer',
    route: 'DELETE admin/invitations/:id',
    args: { id: Id },
    output: Done,
    description: 'Stops an invitation. The accounts that it made stay.',
  })
  revokeInvitation({ id }: { id: string }, caller: Caller): Promise<true> {
    return this.service.revoke(caller, id);
  }
}
