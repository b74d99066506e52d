import './editor.css';
import { useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { Link, useLocation } from 'wouter';
import { codeOf, dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { useMe } from '../../api/me';
import { Card } from '../../cards/Card';
import { Page } from '../../ui/Page';
import { Check } from '../../ui/forms';
import { ErrorNote } from '../../ui/states';
import { useDebounced } from '../../ui/use-debounced';
import { useLeaveWarning } from '../../ui/use-leave-warning';
import { CardDifference } from '../Difference';
import { mistakesOf } from '../mistakes';
import { CardFields } from './CardFields';
import { CardTextField } from './CardTextField';
import { DiscardUnfinished, UnfinishedParts, type Unfinished } from './UnfinishedCards';
import { Vocabulary } from './Vocabulary';
import { useTextCheck } from './text-check';
import { BLANK, changedFields, rebased, Revision, tagsOf, written, type WrittenCard } from './written-card';

const CardInDraft = graphql(
  `
    query CardInDraft($code: ID!) {
      cardInDraft(code: $code) {
        ...Revision
      }
    }
  `,
  [Revision],
);
const DraftCard = graphql(
  `
    mutation DraftCard($input: CardInput!) {
      draftCard(input: $input) {
        ...Revision
      }
    }
  `,
  [Revision],
);
const KeepUnfinished = graphql(
  `
    mutation KeepUnfinished($input: UnfinishedCardInput!) {
      keepUnfinishedCard(input: $input) {
        ...UnfinishedParts
      }
    }
  `,
  [UnfinishedParts],
);

const IMAGE_ADDRESS = /^(https:\/\/|\/api\/v1\/art\/)/;

interface Props {
  /** The card as the draft has it. */
  opened: Revision | null;
  /** The unfinished text to start from. */
  unfinished: Unfinished | null;
  children?: ReactNode;
}

export function CardEditor({ opened, unfinished, children }: Props): ReactNode {
  const client = useClient();
  const me = useMe();
  const [, navigate] = useLocation();
  const [base, setBase] = useState(opened);
  const [kept, setKept] = useState(unfinished);
  const saved = base ? written(base) : BLANK;
  const stored = kept ? written({ ...kept, retired: saved.retired }) : saved;
  const [card, setCard] = useState(stored);
  const [cursor, setCursor] = useState(card.text.length);
  /** The draft's version of the card, after a save failed on a conflict with another admin's change. */
  const [overtaken, setOvertaken] = useState<{ before: WrittenCard; now: Revision | null }>();
  const tags = tagsOf(card);
  const { check, error: checkError } = useTextCheck(card.kind, { text: card.text, cursor }, tags);
  const imageUrl = useDebounced(card.imageUrl, 600);
  const change = (fields: Partial<WrittenCard>): void => setCard((card) => ({ ...card, ...fields }));
  const unsaved = changedFields(stored, card).length > 0;
  useLeaveWarning(unsaved);

  async function inDraft(): Promise<Revision | null> {
    return dataOf(await client.query(CardInDraft, { code: card.code }, { requestPolicy: 'network-only' })).cardInDraft;
  }

  /** To the server, a "new" card with a published card's code is a change to that card. */
  async function requireFreeCode(): Promise<void> {
    const holder = base ? null : await inDraft();
    if (holder)
      throw new Error(`${holder.name} already has the code ${holder.code}. Choose another code, or edit that card.`);
  }

  async function keepUnfinished(): Promise<void> {
    const { retired: _, ...fields } = card;
    const input = { ...fields, tags, basedOn: kept?.id };
    const now = dataOf(await client.mutation(KeepUnfinished, { input })).keepUnfinishedCard;
    setKept(now);
    setCard(written({ ...now, retired: saved.retired }));
    if (!unfinished) navigate(`/admin/cards/unfinished/${now.code}`, { replace: true });
  }

  async function saveToDraft(): Promise<void> {
    const result = await client.mutation(DraftCard, { input: { ...card, tags, basedOn: base?.id } });
    if (base && codeOf(result.error) === 'CONFLICT') {
      const now = await inDraft();
      setOvertaken({ before: saved, now });
      setBase(now);
      if (now) setCard(rebased(saved, card, written(now)));
      return;
    }
    const revision = dataOf(result).draftCard;
    setBase(revision);
    setCard(written(revision));
    setCursor(revision.text.length);
    setKept(null);
    // The server drops only the editor's own. If this fails, the card just stays listed as unfinished.
    if (kept && kept.author.id !== me?.host.id)
      await client.mutation(DiscardUnfinished, { code: kept.code, basedOn: kept.id });
    if (!opened || unfinished) navigate(`/admin/cards/edit/${revision.code}`, { replace: true });
  }

  const save = useAction(async (how: () => Promise<void>) => {
    setOvertaken(undefined);
    await requireFreeCode();
    await how();
  });
  const mistakes = mistakesOf(save.error);

  return (
    <Page title={stored.name || 'New card'}>
      {children}
      <div className="card-editor">
        <form
          className="panel stack"
          onSubmit={(event) => {
            event.preventDefault();
            void save.run(saveToDraft);
          }}
        >
          <CardFields card={card} isNew={!base && !kept} mistakes={mistakes} onChange={change}>
            <CardTextField
              text={card.text}
              cursor={cursor}
              check={check}
              onEdit={(edit) => {
                change({ text: edit.text });
                setCursor(edit.cursor);
              }}
            />
          </CardFields>
          {base && (
            <Check
              label="Retired"
              hint="It stays readable in decks, but cannot start a match."
              checked={card.retired}
              onChange={(event) => change({ retired: event.target.checked })}
            />
          )}
          {overtaken && <Conflict {...overtaken} />}
          {mistakes.length > 0 ? (
            <p className="note bad">It was not saved. Mend what is marked above.</p>
          ) : (
            <ErrorNote error={save.error ?? checkError} />
          )}
          <div className="row">
            <button className="primary" disabled={save.busy}>
              Save to the draft
            </button>
            {unsaved && check?.printed === null && (
              <button
                type="button"
                disabled={save.busy}
                onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && void save.run(keepUnfinished)}
              >
                Keep as unfinished
              </button>
            )}
            <span role="status">
              {unsaved
                ? 'Unsaved changes'
                : kept
                  ? 'Kept as unfinished. It is not in the draft.'
                  : base && (
                      <>
                        Saved. <Link href="/admin/draft">Review the draft</Link>
                      </>
                    )}
            </span>
          </div>
        </form>
        <div className="stack">
          <figure className="lone-card" aria-label="Preview">
            <Card
              card={{
                ...card,
                tags,
                imageUrl: IMAGE_ADDRESS.test(imageUrl) ? imageUrl : null,
                name: card.name || 'Unnamed',
                text: check?.printed ?? card.text,
              }}
            />
          </figure>
          <Vocabulary kind={card.kind} />
        </div>
      </div>
    </Page>
  );
}

function Conflict({ before, now }: { before: WrittenCard; now: Revision | null }): ReactNode {
  return (
    <div className="note warn stack" role="alert">
      <p>
        <b>It was not saved:</b> this card was {now ? 'changed' : 'taken out of the draft'} while you were writing.
      </p>
      {now && <CardDifference before={before} after={written(now)} />}
      <p>
        {now
          ? 'The form now has those changes, except in fields that you changed too. Check it, and save again.'
          : 'Save again to put it back.'}
      </p>
    </div>
  );
}
