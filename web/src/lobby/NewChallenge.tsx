import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useClient } from 'urql';
import { useLocation, useSearchParams } from 'wouter';
import { dataOf } from '../api/errors';
import { ensureTimeZone } from '../settings/clock-settings';
import { Options } from '../ui/Choices';
import { Check, Field, Form, textOf } from '../ui/forms';
import { Panel } from '../ui/Page';
import { BOT_LEVELS, type BotLevel } from './bot-levels';
import { CreateChallenge, pathAfter } from './challenges';
import { ClockField, clockTermsOf } from './ClockField';
import { DeckField, deckOf } from './fields';

const AUDIENCES = { link: 'A friend, by link', host: 'A Host, by name', anyone: 'Anyone', bot: 'The bot' };
const DRAFT_AUDIENCES = { bot: 'The bot', host: 'An editor, by name' };
type Audience = keyof typeof AUDIENCES;

/** `?opponent=NAME` fills in whom to challenge. With `draft`, the match has the draft's cards. */
export function NewChallenge({ draft = false }: { draft?: boolean }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const named = useSearchParams()[0].get('opponent') ?? '';
  const [audience, setAudience] = useState<Audience>(named === 'bot' || draft ? 'bot' : named ? 'host' : 'link');
  const [lastNamed, setLastNamed] = useState(named);
  if (named !== lastNamed) {
    setLastNamed(named);
    if (named) setAudience(named === 'bot' ? 'bot' : 'host');
  }
  const opponentField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (named) opponentField.current?.scrollIntoView({ block: 'center' });
  }, [named]);

  async function create(fields: FormData): Promise<void> {
    const name = textOf(fields, 'opponent').trim();
    if (audience === 'host' && !name) throw new Error('Write the username of the Host to challenge.');
    const input = {
      ...deckOf(fields),
      draft,
      opponent: audience === 'bot' ? 'bot' : name || null,
      botLevel: fields.get('botLevel') as BotLevel | null,
      listed: audience === 'anyone',
      ...clockTermsOf(fields),
      takeBacks: fields.has('takeBacks'),
      rated: fields.has('rated'),
      public: fields.has('public'),
      vacation: fields.has('vacation'),
    };
    if (input.weekendPause) await ensureTimeZone(client);
    navigate(pathAfter(dataOf(await client.mutation(CreateChallenge, { input })).createChallenge));
  }

  return (
    <Panel title="New challenge">
      <Form submit="Challenge" onSubmit={create}>
        <div className={draft ? 'fields' : 'stack'}>
          <Field label="Opponent">
            <select value={audience} onChange={({ target }) => setAudience(target.value as Audience)}>
              <Options labels={draft ? DRAFT_AUDIENCES : AUDIENCES} />
            </select>
          </Field>
          {audience === 'host' && (
            <Field label="Their username">
              <input
                key={named}
                ref={opponentField}
                name="opponent"
                required
                defaultValue={named}
                autoCapitalize="none"
              />
            </Field>
          )}
          {audience === 'bot' && (
            <Field label="Level">
              <select name="botLevel" defaultValue="NORMAL">
                <Options labels={BOT_LEVELS} />
              </select>
            </Field>
          )}
          <DeckField draft={draft} />
          <ClockField />
        </div>
        <div>
          {!draft && audience !== 'bot' && <Check name="rated" label="Rated" />}
          {!draft && <Check name="public" label="Anyone may watch" />}
          <Check name="vacation" label="Vacation pauses the clock" defaultChecked />
          <Check name="takeBacks" label="Slips can be taken back" defaultChecked />
        </div>
      </Form>
    </Panel>
  );
}
