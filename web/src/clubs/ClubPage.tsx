import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation, useParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { AuthForms } from '../account/AuthForms';
import { codeOf, dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useMe } from '../api/me';
import { useRefresh } from '../api/use-refresh';
import { ChatPanel } from '../chat/Chat';
import { Webhooks } from '../settings/Webhooks';
import { NewTournament } from '../tournaments/NewTournament';
import { TournamentList, TournamentPage } from '../tournaments/TournamentList';
import { ConfirmButton } from '../ui/ConfirmButton';
import { counted } from '../ui/counted';
import { ActionButton } from '../ui/forms';
import { Page, Panel } from '../ui/Page';
import { usePaging } from '../ui/paging';
import { Loaded } from '../ui/states';
import { ClubLeaderboard } from './ClubLeaderboard';
import { ClubSettings } from './ClubSettings';
import { CHANGES_MEMBERS, ClubView, type Club } from './documents';
import { Members } from './Members';

const ReadClub = graphql(
  `
    query ReadClub($id: ID!) {
      club(id: $id) {
        ...ClubView
      }
    }
  `,
  [ClubView],
);
const ClubTournaments = graphql(
  `
    query ClubTournaments($clubId: ID!, $after: String) {
      clubTournaments(clubId: $clubId, first: 5, after: $after) {
        ...TournamentPage
      }
    }
  `,
  [TournamentPage],
);
const Join = graphql(`
  mutation JoinClub($input: JoinClubInput!) {
    joinClub(input: $input) {
      id
    }
  }
`);
const Leave = graphql(`
  mutation LeaveClub($id: ID!) {
    leaveClub(id: $id)
  }
`);

export default function ClubPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [result, refresh] = useQuery({ query: ReadClub, variables: { id } });
  useRefresh(refresh, 30);
  const club = result.data?.club;
  if (!club) {
    const missing = (
      <p>
        There is no such club, or it has closed. <Link href="/clubs">See those that there are</Link>.
      </p>
    );
    return (
      <Page title="Club">
        {codeOf(result.error) === 'BAD_USER_INPUT' ? missing : <Loaded result={result}>{() => missing}</Loaded>}
      </Page>
    );
  }

  const { name, description, open, memberCount, role } = club;
  const isMember = role === 'MEMBER' || role === 'ORGANISER';
  return (
    <Page title={name} actions={isMember && <LeaveButton club={club} />}>
      <p className="muted">{`${counted(memberCount, 'member')} · ${open ? 'open to all' : 'joined by link'}`}</p>
      {description && <p className="written">{description}</p>}
      {!isMember && <Joining club={club} />}
      {role === 'ORGANISER' && <ClubSettings club={club} />}
      {isMember && (
        <div className="columns">
          <ChatPanel title="Announcements" anchor="announcements" room={{ kind: 'ANNOUNCEMENTS', id }} />
          <ChatPanel title="Chat" anchor="chat" room={{ kind: 'CLUB', id }} />
        </div>
      )}
      {(isMember || open) && (
        <div className="columns">
          <div className="stack">
            <Tournaments club={club} />
            <ClubLeaderboard clubId={id} />
          </div>
          <div className="stack">
            <Members club={club} />
            {role === 'ORGANISER' && <Webhooks clubId={id} />}
          </div>
        </div>
      )}
    </Page>
  );
}

function Joining({ club: { id, open, role } }: { club: Club }): ReactNode {
  const client = useClient();
  const signedIn = useMe() !== null;
  const code = useLocationProperty(() => location.hash).slice(1);
  async function join(): Promise<void> {
    dataOf(await client.mutation(Join, { input: { clubId: id, code } }, CHANGES_MEMBERS));
    history.replaceState(null, '', location.pathname);
  }
  if (role === 'REMOVED') return <p className="note warn">You have been removed from this club.</p>;
  if (!signedIn) return <AuthForms start="sign-up" />;
  if (!open && !code) return <p className="note">Joining takes the club’s link. Ask an organiser for it.</p>;
  return (
    <div className="row">
      <ActionButton className="primary" action={join}>
        Join the club
      </ActionButton>
    </div>
  );
}

function LeaveButton({ club: { id, name, memberCount } }: { club: Club }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  async function leave(): Promise<void> {
    dataOf(await client.mutation(Leave, { id }, CHANGES_MEMBERS));
    navigate('/clubs');
  }
  return (
    <ConfirmButton small label="Leave" question={`Leave ${name}?`} action={leave}>
      {memberCount === 1
        ? 'You are its last member, so it closes for good.'
        : 'You stay in any of its tournaments that you have entered.'}
    </ConfirmButton>
  );
}

function Tournaments({ club: { id: clubId, role } }: { club: Club }): ReactNode {
  const paging = usePaging();
  const [result, refresh] = useQuery({ query: ClubTournaments, variables: { clubId, after: paging.after } });
  useRefresh(refresh, 30);
  const [creating, setCreating] = useState(false);
  const actions = role === 'ORGANISER' && (
    <button className="small" onClick={() => setCreating(true)}>
      Run a tournament
    </button>
  );
  return (
    <Panel title="Tournaments" actions={actions}>
      <Loaded result={result}>{(data) => <TournamentList page={data.clubTournaments} paging={paging} />}</Loaded>
      {creating && <NewTournament clubId={clubId} onClose={() => setCreating(false)} />}
    </Panel>
  );
}
