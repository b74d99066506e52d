import '../lobby/lobby.css';
import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { useMe } from '../api/me';
import { newNonce } from '../lobby/challenges';
import { counted } from '../ui/counted';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/forms';
import { Page, Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { discardUnsavedWork } from '../ui/unsaved-work';
import { choicesOf, ClubFields } from './ClubFields';
import { ClubView } from './documents';

const Clubs = graphql(
  `
    query Clubs($signedIn: Boolean!, $after: String) {
      ownClubs @include(if: $signedIn) {
        nodes {
          ...ClubView
        }
      }
      clubs(first: 10, after: $after) {
        nodes {
          ...ClubView
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [ClubView],
);
const Create = graphql(`
  mutation CreateClub($input: CreateClubInput!) {
    createClub(input: $input) {
      id
    }
  }
`);

export default function ClubsPage(): ReactNode {
  const signedIn = useMe() !== null;
  const paging = usePaging();
  const [result] = useQuery({ query: Clubs, variables: { signedIn, after: paging.after } });
  const [founding, setFounding] = useState(false);
  const actions = signedIn && (
    <button className="primary" onClick={() => setFounding(true)}>
      Found a club
    </button>
  );
  return (
    <Page title="Clubs" actions={actions}>
      <Loaded result={result}>
        {({ ownClubs, clubs }) => (
          <div className="columns">
            {ownClubs && (
              <Panel title="Yours">
                <List clubs={ownClubs.nodes} />
              </Panel>
            )}
            <Panel title="Open to all">
              <List clubs={clubs.nodes} />
              <Pager paging={paging} pageInfo={clubs.pageInfo} />
            </Panel>
          </div>
        )}
      </Loaded>
      {founding && <NewClub onClose={() => setFounding(false)} />}
    </Page>
  );
}

function List({ clubs }: { clubs: ResultOf<typeof ClubView>[] }): ReactNode {
  if (clubs.length === 0) return <Empty>None yet.</Empty>;
  return (
    <ul className="entries">
      {clubs.map(({ id, name, role, memberCount }) => (
        <li key={id}>
          <Link href={`/clubs/${id}`}>
            <strong>{name}</strong>
            {role === 'ORGANISER' && <span className="badge good">Organiser</span>}
            <small>{counted(memberCount, 'member')}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function NewClub({ onClose }: { onClose: () => void }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [creationKey] = useState(newNonce);
  async function create(fields: FormData): Promise<void> {
    const { id } = dataOf(await client.mutation(Create, { input: { ...choicesOf(fields), creationKey } })).createClub;
    discardUnsavedWork();
    navigate(`/clubs/${id}`);
  }
  return (
    <Dialog title="New club" onClose={onClose}>
      <Form submit="Found it" onSubmit={create}>
        <ClubFields />
      </Form>
    </Dialog>
  );
}
