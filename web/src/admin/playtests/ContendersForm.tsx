import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { useDeckCheck } from '../../decks/DeckCheck';
import { EntryParts, inputOf, NEW_BUILD, type Build } from '../../decks/entries';
import { Workbench } from '../../decks/Workbench';
import { BOT_LEVELS, type BotLevel } from '../../lobby/bot-levels';
import { Options } from '../../ui/Choices';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { counted } from '../../ui/counted';
import { Dialog } from '../../ui/Dialog';
import { Check, Field, Form } from '../../ui/forms';
import { Loaded } from '../../ui/states';
import { useVariants, type Variant } from './variants';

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
      decksInDraft(first: 50) {
        nodes {
          id
          name
          format
          entries {
            ...EntryParts
          }
        }
      }
    }
  `,
  [EntryParts],
);

const MAX_DECKS = 8;

export interface Contenders {
  format: string;
  decks: Schema<'PlaytestDeckInput'>[];
  pilots: BotLevel[];
}

interface Props {
  legend: string;
  submit: string;
  /** Whether each deck has a choice of pilot. */
  piloted?: boolean;
  onSubmit: (contenders: Contenders, fields: FormData) => unknown;
  /** Further fields, given the pilots that are chosen. */
  children: (pilots: BotLevel[]) => ReactNode;
}

/** Chooses a format and some decks: starter decks, the editor's own, and variants of them. */
export function ContendersForm(props: Props): ReactNode {
  const [result] = useQuery({ query: DeckChoices });
  return <Loaded result={result}>{(choices) => <Chooser {...props} {...choices} />}</Loaded>;
}

function Chooser({
  legend,
  submit,
  piloted,
  onSubmit,
  children,
  draft,
  decksInDraft,
}: Props & ResultOf<typeof DeckChoices>): ReactNode {
  const [format, setFormat] = useState(NEW_BUILD.format);
  const [variants, setVariants] = useVariants();
  const [editing, setEditing] = useState<number>();
  const [pilots, setPilots] = useState<Record<string, BotLevel>>({});
  const [ticked, setTicked] = useState(() =>
    draft.starterDecks
      .filter((deck) => deck.format === format)
      .slice(0, MAX_DECKS)
      .map(({ id }) => id),
  );
  const tick = (id: string, on: boolean): void =>
    setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id));

  const saved = [
    ...draft.starterDecks.map((deck) => ({ ...deck, label: deck.name })),
    ...decksInDraft.nodes.map((deck) => ({ ...deck, label: `${deck.name} (yours)` })),
  ];
  const chosen = [
    ...saved.map(({ id }) => ({ id, input: { id } })),
    ...variants.map((variant) => {
      const { name, entries } = inputOf(variant);
      return { id: String(variant.key), input: { list: { name, entries } } };
    }),
  ].filter(({ id }) => ticked.includes(id));
  const chosenPilots = chosen.map(({ id }) => pilots[id] ?? 'NORMAL');
  const edited = variants.find(({ key }) => key === editing);

  function vary({ name, entries }: Omit<Build, 'format'>): void {
    const key = 1 + Math.max(0, ...variants.map((variant) => variant.key));
    setVariants([...variants, { key, name, format, entries }]);
    tick(String(key), true);
    setEditing(key);
  }
  function send(fields: FormData): unknown {
    if (chosen.length === 0) throw new Error('Choose at least one deck.');
    if (chosen.length > MAX_DECKS) throw new Error(`${chosen.length} decks are chosen. Choose at most ${MAX_DECKS}.`);
    return onSubmit({ format, decks: chosen.map(({ input }) => input), pilots: chosenPilots }, fields);
  }
  const row = (id: string, name: string, label: ReactNode, button: ReactNode): ReactNode => (
    <div key={id} className="contender">
      <Check label={label} checked={ticked.includes(id)} onChange={({ target }) => tick(id, target.checked)} />
      {piloted && ticked.includes(id) && (
        <select
          aria-label={`Pilot of ${name}`}
          value={pilots[id] ?? 'NORMAL'}
          onChange={({ target }) => setPilots({ ...pilots, [id]: target.value as BotLevel })}
        >
          <Options labels={BOT_LEVELS} />
        </select>
      )}
      {button}
    </div>
  );

  return (
    <>
      <Form submit={submit} onSubmit={send}>
        <div className="fields">
          <Field label="Format">
            <select value={format} onChange={(event) => setFormat(event.target.value)}>
              <Options
                labels={Object.fromEntries(
                  draft.formats.filter(({ retired }) => !retired).map(({ code, name }) => [code, name]),
                )}
              />
            </select>
          </Field>
          {children(chosenPilots)}
        </div>
        <fieldset className="contenders">
          <legend>
            {legend}: {chosen.length} of at most {MAX_DECKS}
          </legend>
          {saved.map(({ id, name, label, entries }) =>
            row(
              id,
              name,
              label,
              <button
                type="button"
                className="quiet small"
                aria-label={`Vary ${name}`}
                onClick={() => vary({ name: `${name} variant`, entries })}
              >
                Vary
              </button>,
            ),
          )}
          {variants.map((variant) => {
            const { name } = inputOf(variant);
            return row(
              String(variant.key),
              name,
              <VariantLabel build={{ ...variant, format }} />,
              <button
                type="button"
                className="quiet small"
                aria-label={`Edit ${name}`}
                onClick={() => setEditing(variant.key)}
              >
                Edit
              </button>,
            );
          })}
          <button type="button" className="small" onClick={() => vary(NEW_BUILD)}>
            Build a variant from nothing
          </button>
        </fieldset>
      </Form>
      {edited && (
        <VariantDialog
          variant={{ ...edited, format }}
          formats={draft.formats.filter(({ code }) => code === format)}
          onChange={(changed) => setVariants(variants.flatMap((each) => (each === edited ? (changed ?? []) : each)))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function VariantLabel({ build }: { build: Build }): ReactNode {
  const problems = useDeckCheck(build, true).check?.problems.length ?? 0;
  return (
    <>
      {inputOf(build).name} {problems > 0 && <span className="badge warn">{counted(problems, 'problem')}</span>}
    </>
  );
}

interface DialogProps {
  variant: Variant;
  formats: ResultOf<typeof DeckChoices>['draft']['formats'];
  /** Null removes it. */
  onChange: (variant: Variant | null) => void;
  onClose: () => void;
}

function VariantDialog({ variant, formats, onChange, onClose }: DialogProps): ReactNode {
  const checked = useDeckCheck(variant, true);
  return (
    <Dialog title="Variant" wide onClose={onClose}>
      <div className="row">
        <button type="button" className="primary" onClick={onClose}>
          Done
        </button>
        <ConfirmButton label="Remove" question={`Remove ${inputOf(variant).name}?`} action={() => onChange(null)}>
          Playtests that used it keep their own copy.
        </ConfirmButton>
        <small>This browser keeps your changes as you make them.</small>
      </div>
      <Workbench
        draft
        build={variant}
        onChange={(build) => onChange({ ...variant, ...build })}
        formats={formats}
        checked={checked}
      />
    </Dialog>
  );
}
