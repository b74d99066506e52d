import './lobby.css';
import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useLocation, useSearchParams } from 'wouter';
import { dataOf } from '../api/errors';
import { graphql } from '../api/graphql';
import { useRefresh } from '../api/use-refresh';
import { Options } from '../ui/Choices';
import { Check, Field, Form, textOf } from '../ui/forms';
import { Page, Panel } from '../ui/Page';
import { Pager, usePaging } from '../ui/paging';
import { Empty, Loaded } from '../ui/states';
import { ChallengeList } from './ChallengeList';
import { ChallengeView, CreateChallenge, pathAfter } from './challenges';
import { ClockField, clockOf, DeckField, deckOf } from './fields';
import { Queue } from './Queue';

const OpenChallenges = graphql(
  `
    query OpenChallenges($after: String) {
      openChallenges(first: 10, after: $after) {
        nodes {
          ...ChallengeView
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [ChallengeView],
);

const AUDIENCES = { link: 'A friend, by link', host: 'A Host, by name', anyone: 'Anyone', bot: 'The bot' };
type Audience = keyof typeof AUDIENCES;

export default function PlayPage(): ReactNode {
  const paging = usePaging();
  const [result, refresh] = useQuery({ query: OpenChallenges, variables: { after: paging.after } });
  useRefresh(refresh, 15);
  return (
    <Page title="Play">
      <div className="columns">
        <NewChallenge />
        <Queue />
        <Panel title="Open challenges">
          <Loaded result={result}>
            {({ openChallenges: { nodes, pageInfo } }) => (
              <>
                {nodes.length > 0 ? <ChallengeList challenges={nodes} /> : <Empty>Nobody is offering a match.</Empty>}
                <Pager paging={paging} pageInfo={pageInfo} />
              </>
            )}
          </Loaded>
        </Panel>
      </div>
    </Page>
  );
}

/** `?opponent=NAME` fills in whom to challenge. */
function NewChallenge(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const named = useSearchParams()[0].get('opponent') ?? '';
  const [audience, setAudience] = useState<Audience>(named ? 'host' : 'link');

  async function create(fields: FormData): Promise<void> {
    const input = {
      ...deckOf(fields),
      opponent: audience === 'bot' ? 'bot' : textOf(fields, 'opponent').trim() || null,
      listed: audience === 'anyone',
      clock: clockOf(fields),
      rated: fields.has('rated'),
      public: fields.has('public'),
      vacation: fields.has('vacation'),
    };
    navigate(pathAfter(dataOf(await client.mutation(CreateChallenge, { input })).createChallenge));
  }

  return (
    <Panel title="New challenge">
      <Form submit="Challenge" onSubmit={create}>
        <Field label="Opponent">
          <select value={audience} onChange={({ target }) => setAudience(target.value as Audience)}>
            <Options labels={AUDIENCES} />
          </select>
        </Field>
        {audience === 'host' && (
          <Field label="Their username">
            <input name="opponent" required defaultValue={named} autoCapitalize="none" />
          </Field>
        )}
        <DeckField />
        <ClockField />
        <div>
          {audience !== 'bot' && <Check name="rated" label="Rated" />}
          <Check name="public" label="Anyone may watch" />
          <Check name="vacation" label="Vacation pauses the clock" defaultChecked />
        </div>
      </Form>
    </Panel>
  );
}
