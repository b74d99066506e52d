import type { ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql, type ResultOf } from '../../api/graphql';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { Panel } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';

export const UnfinishedParts = graphql(`
  fragment UnfinishedParts on UnfinishedCard {
    id
    code
    name
    kind
    memory
    text
    flavour
    imageUrl
    setName
    tags
    rarity
    artist
    mistakes
    author {
      id
      username
    }
  }
`);
export type Unfinished = ResultOf<typeof UnfinishedParts>;

const UnfinishedList = graphql(
  `
    query UnfinishedCards($after: String) {
      unfinishedCards(first: 10, after: $after) {
        nodes {
          ...UnfinishedParts
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [UnfinishedParts],
);
export const DiscardUnfinished = graphql(`
  mutation DiscardUnfinished($code: ID!, $basedOn: ID!) {
    discardUnfinishedCard(code: $code, basedOn: $basedOn)
  }
`);

/** Shows nothing while there are none. */
export function UnfinishedCards(): ReactNode {
  const client = useClient();
  const paging = usePaging();
  const [{ data }, refresh] = useQuery({ query: UnfinishedList, variables: { after: paging.after } });
  if (!data || (data.unfinishedCards.nodes.length === 0 && paging.page === 1)) return null;

  async function discard({ code, id }: Unfinished): Promise<void> {
    const outcome = await client.mutation(DiscardUnfinished, { code, basedOn: id });
    refresh();
    dataOf(outcome);
  }
  return (
    <Panel title="Unfinished">
      <ul className="list">
        {data.unfinishedCards.nodes.map((card) => (
          <li key={card.code} className="card-change">
            <div>
              <Link href={`/admin/cards/unfinished/${card.code}`}>{card.name}</Link>{' '}
              <small>by {card.author.username}</small>
              <p className="muted">{card.mistakes[0] ?? 'Its text compiles now, so it can go into the draft.'}</p>
            </div>
            <ConfirmButton small label="Discard" question={`Discard ${card.name}?`} action={() => discard(card)}>
              Its unfinished text will be gone. The draft does not change.
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <Pager paging={paging} pageInfo={data.unfinishedCards.pageInfo} />
    </Panel>
  );
}
