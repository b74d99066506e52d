import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { Field, textOf } from '../../ui/forms';
import { Panel } from '../../ui/Page';
import { ContendersForm, type Contenders } from './ContendersForm';

const Start = graphql(`
  mutation StartPlaytest($input: PlaytestInput!) {
    startPlaytest(input: $input) {
      id
    }
  }
`);

const MATCHES = { usual: { defaultValue: 1000, max: 10_000 }, hard: { defaultValue: 50, max: 200 } };

export function NewPlaytest(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();

  async function start(contenders: Contenders, fields: FormData): Promise<void> {
    const input = {
      ...contenders,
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
      <ContendersForm legend="Decks and pilots" submit="Start the playtest" piloted onSubmit={start}>
        {(pilots) => {
          const pace = pilots.includes('HARD') ? 'hard' : 'usual';
          return (
            <>
              <Field label="Matches" hint={pace === 'hard' && 'The hard bot takes seconds over each.'}>
                <input key={pace} name="matchCount" type="number" min={1} required {...MATCHES[pace]} />
              </Field>
              <Field label="Seed (optional)">
                <input name="seed" maxLength={100} />
              </Field>
            </>
          );
        }}
      </ContendersForm>
    </Panel>
  );
}
