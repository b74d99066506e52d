import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { CardText } from '../../cards/CardText';
import { FieldMistake, useMistake } from '../../ui/Field';
import { Warnings } from '../Warnings';
import { completed, mendsFor, pieces, replaced, type Edit, type TextCheck } from './text-check';

interface Props extends Edit {
  check?: TextCheck;
  onEdit: (edit: Edit) => void;
}

/** More than show at once on a phone. */
const MANY_WORDS = 10;

/** A text area that underlines the server's mistakes in place, and offers its completions. */
export function CardTextField({ text, cursor, check, onEdit }: Props): ReactNode {
  const id = useId();
  const refusal = useMistake('text');
  const area = useRef<HTMLTextAreaElement>(null);
  const words = check?.completions.words ?? [];
  const [highlighted, setHighlighted] = useState<string>();
  // After a finished sentence, Enter starts a new line unless a word has been chosen.
  const isFinished = /(?:^|[.\n])\s*$/.test(text.slice(0, cursor)) || (check?.current && check.printed !== null);
  const active = Math.max(
    isFinished ? -1 : 0,
    words.findIndex((word) => word === highlighted),
  );
  const activeId = words[active] ? `${id}-${active}` : undefined;

  function apply(edit: Edit): void {
    flushSync(() => onEdit(edit));
    area.current?.setSelectionRange(edit.cursor, edit.cursor);
    area.current?.focus();
  }

  function take(word: string | undefined): void {
    if (word === undefined || !check?.current) return;
    setHighlighted(undefined);
    apply(completed({ text, cursor }, check.completions.start, word));
  }

  function highlight(place: number): void {
    setHighlighted(words[place]);
    document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (words.length === 0 || event.shiftKey || event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown') highlight((active + 1) % words.length);
    else if (event.key === 'ArrowUp') highlight((active > 0 ? active : words.length) - 1);
    else if (event.key === 'Enter' && active >= 0) take(words[active]);
    else return;
    event.preventDefault();
  }

  const report = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void =>
    onEdit({ text: currentTarget.value, cursor: currentTarget.selectionEnd });

  return (
    <div className="field card-text-field">
      <label htmlFor={id}>
        <span>Text</span>
      </label>
      <div className="marked">
        <div aria-hidden className="marked-sizer">
          {text}{' '}
        </div>
        <div aria-hidden>
          {check &&
            pieces(check).map((piece, place) => (piece.faulty ? <mark key={place}>{piece.text}</mark> : piece.text))}
        </div>
        <textarea
          id={id}
          name="text"
          ref={area}
          rows={3}
          value={text}
          maxLength={2000}
          spellCheck={false}
          autoCapitalize="none"
          aria-autocomplete="list"
          aria-controls={`${id}-words`}
          aria-activedescendant={activeId}
          aria-describedby={`${id}-hint ${id}-mistakes`}
          aria-invalid={Boolean(check?.mistakes.length)}
          onChange={report}
          onSelect={report}
          onKeyDown={onKeyDown}
        />
      </div>
      {/* The key starts each new list at its top. */}
      <ul
        key={words.join()}
        id={`${id}-words`}
        className="completions"
        role="listbox"
        aria-label="Completions"
        aria-busy={!check?.current}
        aria-activedescendant={activeId}
        tabIndex={words.length > 0 ? 0 : undefined}
        onKeyDown={onKeyDown}
      >
        {words.map((word, place) => (
          <li
            key={word}
            id={`${id}-${place}`}
            role="option"
            aria-selected={place === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(word)}
          >
            {word}
          </li>
        ))}
      </ul>
      <small id={`${id}-hint`}>
        {words.length > MANY_WORDS && `${words.length} words fit here: scroll, or type a letter to narrow them. `}
        The up and down arrows choose a completion, and Enter takes it.
      </small>
      <div id={`${id}-mistakes`} className="stack" role="status">
        {check?.mistakes.map((mistake) => (
          <div key={mistake.start} className="note bad stack">
            <p>{mistake.message}</p>
            <div className="row mends">
              {mendsFor(mistake).map(({ start, end, text: words }) => (
                <button
                  key={words}
                  type="button"
                  className="small"
                  onClick={() => check.text === text && apply(replaced(text, start, end, words))}
                >
                  Write {words}
                </button>
              ))}
            </div>
          </div>
        ))}
        {check?.mistakes.length === 0 && <FieldMistake>{refusal}</FieldMistake>}
        {check?.printed && check.printed !== check.text.trim() && (
          <p className="note">
            <span className="muted">Printed as:</span> <CardText text={check.printed} />
          </p>
        )}
        <Warnings warnings={check?.warnings ?? []} />
      </div>
    </div>
  );
}
