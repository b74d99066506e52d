import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link } from 'wouter';
import { graphql } from '../../api/graphql';
import { KIND_NAMES } from '../../cards/kinds';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { Page } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { refreshing } from '../release/draft-changes';
import { DraftKeywords, type Keyword } from './keyword';
import { KeywordForm } from './KeywordForm';

const RemoveKeyword = graphql(`
  mutation RemoveKeyword($name: String!, $draftVersion: Int!) {
    removeKeyword(name: $name, draftVersion: $draftVersion)
  }
`);

export function Keywords(): ReactNode {
  const client = useClient();
  const [result, refresh] = useQuery({ query: DraftKeywords });
  /** The keyword whose form is open; null for a new one. */
  const [editing, setEditing] = useState<Keyword | null>();
  const [saved, setSaved] = useState<string>();
  const draft = result.data?.draft;

  function open(keyword: Keyword | null): void {
    setSaved(undefined);
    setEditing(keyword);
  }

  async function remove(name: string, draftVersion: number): Promise<void> {
    setSaved(undefined);
    await refreshing(refresh)(client.mutation(RemoveKeyword, { name, draftVersion }));
  }

  return (
    <Page
      title="Keywords"
      actions={
        draft &&
        editing === undefined && (
          <button type="button" className="primary" onClick={() => open(null)}>
            New keyword
          </button>
        )
      }
    >
      <p className="muted">
        A keyword is a name for some card text. A card that says it is printed with its meaning in brackets. Changes go
        into <Link href="/admin/draft">the draft</Link>.
      </p>
      {saved && (
        <p className="note good" role="status">
          {saved} is saved to the draft.
        </p>
      )}
      {draft && editing !== undefined && (
        <KeywordForm
          keyword={editing}
          draft={draft}
          onClose={(name) => {
            refresh();
            setEditing(undefined);
            setSaved(name);
          }}
        />
      )}
      <Loaded result={result}>
        {({ draft: { version, keywords } }) =>
          keywords.length === 0 ? (
            <Empty>There are no keywords yet.</Empty>
          ) : (
            <ul className="list panel" aria-label="Keywords">
              {keywords.map((keyword) => (
                <li key={keyword.name} className="row spread">
                  <div>
                    <p>
                      <b>{keyword.name}</b> <small>{keyword.kinds.map((kind) => KIND_NAMES[kind]).join(', ')}</small>
                    </p>
                    <p>{keyword.text}</p>
                  </div>
                  {editing === undefined && (
                    <div className="row">
                      <button
                        type="button"
                        className="small"
                        aria-label={`Edit ${keyword.name}`}
                        onClick={() => open(keyword)}
                      >
                        Edit
                      </button>
                      <ConfirmButton
                        small
                        label="Remove"
                        question={`Remove ${keyword.name}?`}
                        action={() => remove(keyword.name, version)}
                      >
                        It can go only if no card uses it. Published releases keep it.
                      </ConfirmButton>
                    </div>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
