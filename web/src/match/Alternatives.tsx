import './dock.css';
import { useId, type ReactNode } from 'react';

interface Props {
  legend: string;
  texts: string[];
  picked: number | undefined;
  onPick: (place: number) => void;
}

/** Modes or Commands, of which one is picked. */
export function Alternatives({ legend, texts, picked, onPick }: Props): ReactNode {
  const name = useId();
  return (
    <fieldset className="alternatives">
      <legend className="visually-hidden">{legend}</legend>
      {texts.map((text, place) => (
        <label key={place} className="check">
          <input type="radio" name={name} checked={place === picked} onChange={() => onPick(place)} />
          {text.charAt(0).toUpperCase() + text.slice(1)}
        </label>
      ))}
    </fieldset>
  );
}
