import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { useUnsavedWork } from '../ui/unsaved-work';
import { TableView, type Match, type Step } from './documents';

export const Forecast = graphql(
  `
    query Forecast($matchId: ID!, $steps: [PlanStepInput!]!) {
      forecast(matchId: $matchId, steps: $steps) {
        end
        stepsLeft
        text
        table {
          ...TableView
        }
      }
    }
  `,
  [TableView],
);

/** A step, with the words that it had at the table where it was made. */
export interface DraftStep {
  step: Step;
  words: ReactNode;
}

export interface Plan {
  steps: DraftStep[];
  /** Where the steps lead if the opponent only passes. */
  forecast: ResultOf<typeof Forecast>['forecast'];
  /** The version of the match that the forecast starts from. */
  version: number;
  /** Whether the match has moved on since the last step was added. */
  overtaken?: boolean;
  /** The steps that no longer fit, and why. */
  lost?: { steps: DraftStep[]; why: string };
}

export interface Planner {
  /** The plan being drafted. When the match moves on, as much of it is kept as still fits. */
  plan: Plan | null;
  /** Starts from as many of these steps as fit. */
  open: (steps: DraftStep[]) => Promise<void>;
  /** Throws if a step does not fit. */
  draft: (steps: DraftStep[]) => Promise<void>;
  abandon: () => void;
}

export function usePlanner({ id: matchId, version }: Match): Planner {
  const client = useClient();
  const [plan, setPlan] = useState<Plan | null>(null);
  useUnsavedWork(Boolean(plan?.steps.length));

  async function forecastOf(steps: DraftStep[]): Promise<Plan['forecast']> {
    const variables = { matchId, steps: steps.map(({ step }) => step) };
    return dataOf(await client.query(Forecast, variables, { requestPolicy: 'network-only' })).forecast;
  }

  async function fitted(steps: DraftStep[]): Promise<Plan> {
    const forecast = await forecastOf(steps);
    if (forecast.end !== 'STEP_REFUSED') return { steps, forecast, version };
    const fitting = steps.slice(0, steps.length - forecast.stepsLeft);
    const lost = { steps: steps.slice(fitting.length), why: forecast.text };
    return { steps: fitting, forecast: await forecastOf(fitting), version, lost };
  }

  // If this fails, the plan keeps its old version, and so cannot be sent until a step is changed.
  const catchUp = useEffectEvent((outdated: Plan) => {
    fitted(outdated.steps).then(
      (fresh) => setPlan((latest) => (latest === outdated ? { ...fresh, overtaken: true } : latest)),
      () => undefined,
    );
  });
  useEffect(() => {
    if (plan && plan.version !== version) catchUp(plan);
  }, [plan, version]);

  return {
    plan,
    open: async (steps) => setPlan(await fitted(steps)),
    async draft(steps) {
      const forecast = await forecastOf(steps);
      if (forecast.end === 'STEP_REFUSED') throw new Error(forecast.text);
      setPlan({ steps, forecast, version });
    },
    abandon: () => setPlan(null),
  };
}
