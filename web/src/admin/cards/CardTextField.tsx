import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { completed, pieces, replaced, type Edit, type TextCheck } from './text-check';

interface Props extends Edit {
  check?: TextCheck;
  onEdit: (edit: Edit) => void;
}

/** A text area that underlines the server's mistakes in place, and offers its completions. */
export function CardTextField({ text, cursor, check, onEdit }: Props): ReactNode {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const words = check?.completions.words ?? [];
  const [highlighted, setHighlighted] = useState<string>();
  const active = Math.max(
    0,
    words.findIndex((word) => word === highlighted),
  );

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

  function onKeyDown(event: KeyboardEvent): void {
    if (words.length === 0 || event.shiftKey || event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown') setHighlighted(words[(active + 1) % words.length]);
    else if (event.key === 'ArrowUp') setHighlighted(words.at(active - 1));
    else if (event.key === 'Enter') take(words[active]);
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
          ref={area}
          rows={3}
          value={text}
          maxLength={2000}
          spellCheck={false}
          autoCapitalize="none"
          aria-autocomplete="list"
          aria-controls={`${id}-words`}
          aria-activedescendant={words.length > 0 ? `${id}-${active}` : undefined}
          aria-describedby={`${id}-hint ${id}-mistakes`}
          aria-invalid={Boolean(check?.mistakes.length)}
          onChange={report}
          onSelect={report}
          onKeyDown={onKeyDown}
        />
      </div>
      <ul
        id={`${id}-words`}
        className="completions"
        role="listbox"
        aria-label="Completions"
        aria-busy={!check?.current}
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
      <small id={`${id}-hint`}>The up and down arrows choose a completion, and Enter takes it.</small>
      <div id={`${id}-mistakes`} className="stack" role="status">
        {check?.mistakes.map(({ message, start, end, suggestion }) => (
          <p key={start} className="note bad row spread">
            {message}
            {suggestion && (
              <button
                type="button"
                className="small"
                onClick={() => check.text === text && apply(replaced(text, start, end, suggestion))}
              >
                Write {suggestion}
              </button>
            )}
          </p>
        ))}
      </div>
    </div>
  );
}
