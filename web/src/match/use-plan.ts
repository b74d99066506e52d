import { useState } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { TableView, type Match, type Step } from './documents';

export const Forecast = graphql(
  `
    query Forecast($matchId: ID!, $steps: [PlanStepInput!]!) {
      forecast(matchId: $matchId, steps: $steps) {
        end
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
  words: string;
}

export interface Plan {
  steps: DraftStep[];
  /** Where the steps lead if the opponent only passes. */
  forecast: ResultOf<typeof Forecast>['forecast'];
}

export interface Planner {
  /** The plan being drafted. It is abandoned when the match moves on. */
  plan: Plan | null;
  draft: (steps: DraftStep[]) => Promise<void>;
  abandon: () => void;
}

export function usePlanner({ id: matchId, version }: Match): Planner {
  const client = useClient();
  const [plan, setPlan] = useState<(Plan & { version: number }) | null>(null);
  return {
    plan: plan?.version === version ? plan : null,
    async draft(steps) {
      const variables = { matchId, steps: steps.map(({ step }) => step) };
      const { forecast } = dataOf(await client.query(Forecast, variables, { requestPolicy: 'network-only' }));
      if (forecast.end === 'STEP_REFUSED') throw new Error(forecast.text);
      setPlan({ steps, forecast, version });
    },
    abandon: () => setPlan(null),
  };
}
