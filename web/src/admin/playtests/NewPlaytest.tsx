import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { EntryParts, inputOf, NEW_BUILD, type Build } from '../../decks/entries';
import { Workbench } from '../../decks/Workbench';
import { Dialog } from '../../ui/Dialog';
import { Check, Field, Form, textOf } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { Loaded } from '../../ui/states';

const DeckChoices = graphql(
  `
    query Contenders {
      draft {
        formats {
          code
          name
          deckSize
          retired
        }
        starterDecks {
          id: deckId
          name
          format
          entries {
            ...EntryParts
          }
        }
      }
      me {
        decks(first: 100) {
          nodes {
            id
            name
            format
          }
        }
      }
    }
  `,
  [EntryParts],
);
const Start = graphql(`
  mutation StartPlaytest($input: PlaytestInput!) {
    startPlaytest(input: $input) {
      id
    }
  }
`);

export function NewPlaytest(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [result] = useQuery({ query: DeckChoices });
  const [format, setFormat] = useState(NEW_BUILD.format);
  const [variants, setVariants] = useState<Build[]>([]);
  const [varying, setVarying] = useState<Build>();

  async function start(fields: FormData): Promise<void> {
    const lists = variants.filter((_, place) => fields.has(`variant-${place}`)).map(inputOf);
    const decks = [
      ...fields.getAll('deck').map((id) => ({ id: String(id) })),
      ...lists.map(({ name, entries }) => ({ list: { name, entries } })),
    ];
    const input = {
      decks,
      format,
      matches: Number(textOf(fields, 'matchCount')),
      seed: textOf(fields, 'seed') || null,
    };
    navigate(`/admin/playtests/${dataOf(await client.mutation(Start, { input })).startPlaytest.id}`);
  }

  return (
    <Panel title="New playtest">
      <p className="muted">
        The bot plays each deck against every other, with the draft's cards. To try a card that is not yet published,
        put it in a variant.
      </p>
      <Loaded result={result}>
        {({ draft, me }) => (
          <>
            <Form submit="Start the playtest" onSubmit={start}>
              <div className="fields">
                <Field label="Format">
                  <select value={format} onChange={(event) => setFormat(event.target.value)}>
                    {draft.formats
                      .filter(({ retired }) => !retired)
                      .map(({ code, name }) => (
                        <option key={code} value={code}>
                          {name}
                        </option>
                      ))}
                  </select>
                </Field>
                <Field label="Matches">
                  <input name="matchCount" type="number" min={1} required defaultValue={1000} />
                </Field>
                <Field label="Seed (optional)">
                  <input name="seed" />
                </Field>
              </div>
              <fieldset className="contenders">
                <legend>Decks</legend>
                {draft.starterDecks
                  .filter((deck) => deck.format === format)
                  .map((deck) => (
                    <div key={deck.id} className="row spread">
                      <Check name="deck" value={deck.id} label={deck.name} defaultChecked />
                      <button
                        type="button"
                        className="quiet small"
                        aria-label={`Vary ${deck.name}`}
                        onClick={() => setVarying({ ...deck, name: `${deck.name} variant` })}
                      >
                        Vary
                      </button>
                    </div>
                  ))}
                {me?.decks.nodes
                  .filter((deck) => deck.format === format)
                  .map(({ id, name }) => (
                    <Check key={id} name="deck" value={id} label={`${name} (yours)`} />
                  ))}
                {variants.map(
                  (variant, place) =>
                    variant.format === format && (
                      <Check key={place} name={`variant-${place}`} label={inputOf(variant).name} defaultChecked />
                    ),
                )}
                <button type="button" className="small" onClick={() => setVarying({ ...NEW_BUILD, format })}>
                  Build a variant from nothing
                </button>
              </fieldset>
            </Form>
            {varying && (
              <Dialog title="Variant" wide onClose={() => setVarying(undefined)}>
                <button
                  type="button"
                  className="primary"
                  onClick={() => {
                    setVariants([...variants, varying]);
                    setVarying(undefined);
                  }}
                >
                  Add it to the playtest
                </button>
                <Workbench
                  draft
                  build={varying}
                  onChange={setVarying}
                  formats={draft.formats.filter(({ code }) => code === format)}
                />
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
