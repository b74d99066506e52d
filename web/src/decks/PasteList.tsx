import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Dialog } from '../ui/Dialog';
import { counted } from '../ui/counted';
import { Field } from '../ui/forms';
import { ErrorNote } from '../ui/states';
import { useUnsavedWork } from '../ui/unsaved-work';
import { useDebounced } from '../ui/use-debounced';
import { Problems } from './Problems';
import { EntryParts, sizeOf, type Entry } from './entries';

const Reading = graphql(
  `
    fragment Reading on DeckReading {
      name
      entries {
        ...EntryParts
      }
      problems {
        message
        line
      }
    }
  `,
  [EntryParts],
);

const ReadList = graphql(
  `
    query ReadList($text: String!, $draft: Boolean!) {
      readDeckList(text: $text) @skip(if: $draft) {
        ...Reading
      }
      readDraftDeckList(text: $text) @include(if: $draft) {
        ...Reading
      }
    }
  `,
  [Reading],
);

interface Props {
  /** Whether the list may name the draft's cards. */
  draft?: boolean;
  onRead: (list: { name: string | null; entries: Entry[] }) => void;
  onClose: () => void;
}

export function PasteList({ draft = false, onRead, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const text = useDebounced(typed);
  const [{ data, error, fetching }] = useQuery({ query: ReadList, variables: { text, draft } });
  const reading = data?.readDeckList ?? data?.readDraftDeckList;
  const size = sizeOf(reading?.entries ?? []);

  return (
    <Dialog title="Paste a list" onClose={onClose}>
      <Field label="Deck list" hint="One card on each line. It takes the place of the cards in the deck.">
        <textarea
          rows={10}
          spellCheck={false}
          placeholder={'# Day Shift\n3 Worm\n2x Scanner'}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
      <Unsaved when={typed.trim() !== ''} />
      <ErrorNote error={error} />
      <div role="status">
        <Problems problems={reading?.problems ?? []} />
      </div>
      <button
        type="button"
        className="primary"
        disabled={size === 0 || fetching || Boolean(error) || text !== typed}
        onClick={() => reading && onRead(reading)}
      >
        Use {counted(size, 'card')}
      </button>
    </Dialog>
  );
}

/** A component of its own, so that it stands within the dialog. */
function Unsaved({ when }: { when: boolean }): null {
  useUnsavedWork(when);
  return null;
}
