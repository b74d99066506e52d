import './orders.css';
import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { asInput } from './as-input';
import type { Match, SavedStep, Step } from './documents';
import { describeStep } from './step-words';
import { Forecast, type DraftStep } from './use-plan';

export function Steps({ words }: { words: ReactNode[] }): ReactNode {
  return (
    <ol className="steps">
      {words.map((step, place) => (
        <li key={place}>{step}</li>
      ))}
    </ol>
  );
}

/** The plan that the server holds, in the form in which one is drafted. */
export function savedSteps(match: Match): DraftStep[] {
  const steps = match.orders?.plan ?? [];
  return steps.map((step, place) => ({
    step: asInput<Step>(step),
    words: <Words key={match.version} match={match} step={step} before={steps.slice(0, place)} />,
  }));
}

/** A mode's words, or a Program that is yet to be created, are found only in the forecast of the steps before. */
function Words({ match, step, before }: { match: Match; step: SavedStep; before: SavedStep[] }): ReactNode {
  const [{ data }] = useQuery({
    query: Forecast,
    variables: { matchId: match.id, steps: before.map(asInput<Step>) },
    pause: step.action.upload !== null || (step.action.pass !== null && step.at !== 'ATTACK'),
    requestPolicy: 'network-only',
  });
  return describeStep(data?.forecast.end === 'PROMPT' ? data.forecast.table : { ...match, prompt: null }, step);
}
