import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { graphql } from '../../api/graphql';
import { counted } from '../../ui/counted';
import { Check } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { CardChange, FormatChange, KeywordChange, StarterDeckChange } from './Changes';
import { countChanges, type Draft, type DraftChanges, type Refreshing } from './draft-changes';
import { changedParts, NOTHING, withChosen, type Selection } from './selection';

const RevertCard = graphql(`
  mutation RevertCard($code: ID!, $basedOn: ID!) {
    revertCard(code: $code, basedOn: $basedOn)
  }
`);
const RevertFormat = graphql(`
  mutation RevertFormat($id: ID!, $draftVersion: Int!) {
    revertFormat(code: $id, draftVersion: $draftVersion)
  }
`);
const RevertStarterDeck = graphql(`
  mutation RevertStarterDeck($id: ID!, $draftVersion: Int!) {
    revertStarterDeck(deckId: $id, draftVersion: $draftVersion)
  }
`);

interface Props {
  draft: Draft;
  cards: DraftChanges['draftCardChanges']['nodes'];
  isAdmin: boolean;
  /** Null while all the changes are to be published. */
  selection: Selection | null;
  onSelect: (selection: Selection | null) => void;
  change: Refreshing;
  children: ReactNode;
}

export function ChangeList({ draft, cards, isAdmin, selection, onSelect, change, children }: Props): ReactNode {
  const client = useClient();
  const parts = changedParts(draft);
  const draftVersion = draft.version;

  const chooser = (kind: keyof Selection, id: string, name = id): ReactNode =>
    selection && (
      <input
        type="checkbox"
        className="chooser"
        aria-label={`Publish ${name}`}
        checked={selection[kind].includes(id)}
        onChange={({ target }) => onSelect(withChosen(selection, kind, id, target.checked))}
      />
    );
  async function revertCard({ code, id }: { code: string; id: string }): Promise<void> {
    await change(client.mutation(RevertCard, { code, basedOn: id }));
    if (selection) onSelect(withChosen(selection, 'cards', code, false));
  }

  const actions = isAdmin && (
    <>
      {selection && (
        <button
          type="button"
          className="small"
          onClick={() =>
            onSelect({ ...parts, cards: [...new Set([...selection.cards, ...cards.map(({ after }) => after.code)])] })
          }
        >
          Choose all on this page
        </button>
      )}
      <Check
        label="Publish only some"
        checked={selection !== null}
        onChange={({ target }) => onSelect(target.checked ? NOTHING : null)}
      />
    </>
  );
  return (
    <Panel title={`${counted(countChanges(draft), 'change')} since release ${draft.release - 1}`} actions={actions}>
      <ul className="list">
        {draft.formatChanges.map((format, place) => {
          const id = parts.formats[place] ?? '';
          const revert = (): unknown => change(client.mutation(RevertFormat, { id, draftVersion }));
          return (
            <FormatChange
              key={id}
              {...format}
              chooser={chooser('formats', id, (format.after ?? format.before)?.name)}
              onRevert={isAdmin ? revert : undefined}
            />
          );
        })}
        {draft.keywordChanges.map((keyword, place) => (
          <KeywordChange key={place} {...keyword} chooser={chooser('keywords', parts.keywords[place] ?? '')} />
        ))}
        {draft.starterDeckChanges.map((deck, place) => {
          const id = parts.starterDecks[place] ?? '';
          const revert = (): unknown => change(client.mutation(RevertStarterDeck, { id, draftVersion }));
          return (
            <StarterDeckChange
              key={id}
              {...deck}
              chooser={chooser('starterDecks', id, (deck.after ?? deck.before)?.name)}
              onRevert={isAdmin ? revert : undefined}
            />
          );
        })}
        {cards.map((card) => (
          <CardChange
            key={card.after.code}
            {...card}
            chooser={chooser('cards', card.after.code, card.after.name)}
            onRevert={() => revertCard(card.after)}
          />
        ))}
      </ul>
      {children}
    </Panel>
  );
}
