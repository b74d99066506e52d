import type { ReactNode } from 'react';
import { ActionButton } from '../ui/forms';
import { Steps } from './Steps';
import type { Plan, Planner } from './use-plan';

/** The plan that is being drafted. */
export function Drafting({ plan, planner: { draft, abandon } }: { plan: Plan; planner: Planner }): ReactNode {
  const { steps, overtaken, lost } = plan;
  return (
    <div className="drafting">
      <div className="row">
        <h2>Plan, not yet sent</h2>
        {steps.length > 0 && (
          <ActionButton className="small" action={() => draft(steps.slice(0, -1))}>
            Undo step
          </ActionButton>
        )}
        <button className="small" onClick={abandon}>
          Discard
        </button>
      </div>
      {lost ? (
        <details className="note warn">
          <summary>
            <span role="alert">Some of your plan no longer fits. {lost.why}</span>
          </summary>
          Taken out: <Steps words={lost.steps.map(({ words }) => words)} />
        </details>
      ) : (
        overtaken && (
          <p className="note" role="status">
            The match has moved on. You are still planning.
          </p>
        )
      )}
      {steps.length > 0 ? (
        <Steps words={steps.map(({ words }) => words)} />
      ) : (
        <small>Play on as if your opponent only passed. If they do more, the rest is dropped.</small>
      )}
    </div>
  );
}
