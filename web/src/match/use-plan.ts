import { useState } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { TableView, type Match, type Step } from './documents';

const Forecast = graphql(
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

export interface Plan {
  steps: Step[];
  /** Where the steps lead if the opponent only passes. */
  forecast: ResultOf<typeof Forecast>['forecast'];
}

export interface Planner {
  /** The plan being drafted. It is abandoned when the match moves on. */
  plan: Plan | null;
  draft: (steps: Step[]) => Promise<void>;
  abandon: () => void;
}

export function usePlanner({ id: matchId, version }: Match): Planner {
  const client = useClient();
  const [plan, setPlan] = useState<(Plan & { version: number }) | null>(null);
  return {
    plan: plan?.version === version ? plan : null,
    async draft(steps) {
      const { forecast } = dataOf(await client.query(Forecast, { matchId, steps }, { requestPolicy: 'network-only' }));
      if (forecast.end === 'STEP_REFUSED') throw new Error(forecast.text);
      setPlan({ steps, forecast, version });
    },
    abandon: () => setPlan(null),
  };
}
