import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { graphql } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { ActionButton } from '../../ui/forms';
import { Page } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { ChangeList } from './ChangeList';
import { countChanges, DraftChanges, refreshing } from './draft-changes';
import { PublishPanel } from './PublishPanel';
import { Releases } from './Releases';
import { stillChanged, type Selection } from './selection';

const DraftOfferedSet = graphql(`
  mutation DraftOfferedSet($name: String!) {
    draftOfferedSet(name: $name)
  }
`);

export function DraftPage({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const client = useClient();
  const [published, setPublished] = useState<number>();
  const [chosen, setChosen] = useState<Selection | null>(null);
  const paging = usePaging(String(published));
  const [result, refresh] = useQuery({ query: DraftChanges, variables: { after: paging.after } });
  const change = refreshing(refresh);

  return (
    <Page title="Draft">
      {published && (
        <p className="note good" role="status">
          Release {published} is published.
        </p>
      )}
      <Loaded result={result}>
        {({ draft, draftCardChanges, offeredSets }) => {
          const selection = chosen && stillChanged(chosen, draft);
          return (
            <>
              {offeredSets.map(({ name, cards, starterDecks }) => (
                <div key={name} className="note row spread">
                  <p>
                    The set <b>{name}</b> comes with this server: {counted(cards, 'card')} and{' '}
                    {counted(starterDecks.length, 'starter deck')}. Players see none of it until it is published.
                  </p>
                  {isAdmin && (
                    <ActionButton action={() => change(client.mutation(DraftOfferedSet, { name }))}>
                      Add {name} to the draft
                    </ActionButton>
                  )}
                </div>
              ))}
              {countChanges(draft) === 0 ? (
                <Empty>The draft is the same as release {draft.release - 1}.</Empty>
              ) : (
                <>
                  <ChangeList
                    draft={draft}
                    cards={draftCardChanges.nodes}
                    isAdmin={isAdmin}
                    selection={selection}
                    onSelect={setChosen}
                    change={change}
                  >
                    <Pager paging={paging} pageInfo={draftCardChanges.pageInfo} />
                  </ChangeList>
                  <PublishPanel
                    draft={draft}
                    isAdmin={isAdmin}
                    selection={selection}
                    change={change}
                    onPublished={(number) => {
                      setPublished(number);
                      setChosen(null);
                    }}
                  />
                </>
              )}
              <Releases draft={draft} isAdmin={isAdmin} change={change} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
