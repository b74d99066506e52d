import './dock.css';
import { useState, type ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { ActionButton, Check } from '../ui/forms';
import { ErrorNote } from '../ui/states';
import { Answer } from './Answer';
import { Board } from './Board';
import { Drafting } from './Drafting';
import { HostClock } from './HostBar';
import { Lesson } from './Lesson';
import { Log } from './Log';
import { ChatButtons } from './MatchChat';
import { NextMatch } from './NextMatch';
import { DroppedPlan, Orders } from './Orders';
import { Playback } from './Playback';
import { Question } from './Question';
import { savedSteps } from './Steps';
import { WhileAway } from './WhileAway';
import type { Choice } from './choice';
import { sendCommand, play, setOrders, takeBack } from './commands';
import type { Action, Match, Step, Stop, Table } from './documents';
import type { MatchStore, MatchState } from './match-store';
import { describeStep } from './step-words';
import { usePlanner, type Plan } from './use-plan';

const WARNINGS = {
  retrying: 'No answer from the server yet. Trying again…',
  overtaken: 'The match had moved on, so that was not sent. This is the table now.',
};

/** The choice made so far at one table, which is forgotten when `place` changes. */
function useChoice(place: string): [Choice, (choice: Choice) => void] {
  const [made, setMade] = useState<{ place: string; choice: Choice }>({ place, choice: null });
  if (made.place !== place) setMade({ place, choice: null });
  return [made.place === place ? made.choice : null, (choice) => setMade({ place, choice })];
}

/** A match under way. While a plan is drafted, the same controls play on in its forecast. */
export function LiveTable({
  matchStore,
  match,
  state,
}: {
  matchStore: MatchStore;
  match: Match;
  state: MatchState;
}): ReactNode {
  const planner = usePlanner(match);
  const { plan, draft, abandon } = planner;
  const table: Table = plan?.forecast.table ?? match;
  const { prompt } = table;
  const options = prompt?.options;
  const place = `${match.version} ${plan?.steps.length}`;
  const [choice, setChoice] = useChoice(place);
  const picking = options ? { options, choice, setChoice } : undefined;

  const stops = match.orders?.stops ?? [];
  const [askAgain, setAskAgain] = useState<boolean>();
  const [playingBack, setPlayingBack] = useState(false);
  const lastActedAt = match.lastActedAt ?? 0;

  /** The stops to send with these steps, if they attack and the box was touched. */
  function stopsFor(steps: Step[]): Stop[] | undefined {
    if (askAgain === undefined || !steps.some(({ action }) => 'attack' in action)) return undefined;
    return askAgain ? [...new Set<Stop>([...stops, 'OWN_DAMAGE'])] : stops.filter((stop) => stop !== 'OWN_DAMAGE');
  }

  async function answer(action: Action): Promise<void> {
    if (!prompt) return;
    const step = { at: prompt.kind, action };
    if (plan) return draft([...plan.steps, { step, words: describeStep(table, step) }]);
    await play(matchStore, match.version, action, { stops: stopsFor([step]) });
    setAskAgain(undefined);
  }

  /** If the Host is asked, the step for this prompt is played now. A plan without one passes, as the forecast did. */
  async function commit({ steps: drafted, version }: Plan): Promise<void> {
    const steps = drafted.map(({ step }) => step);
    const place = steps.findIndex(({ at, action }) => at === match.prompt?.kind || !('pass' in action));
    const now = steps[place]?.at === match.prompt?.kind ? steps[place] : undefined;
    const orders = { stops: stopsFor(steps), plan: steps };
    const sent = await (match.prompt?.options
      ? play(matchStore, version, now?.action ?? { pass: true }, { ...orders, plan: steps.slice(now ? place + 1 : 0) })
      : setOrders(matchStore, version, orders));
    if (!sent) return;
    setAskAgain(undefined);
    abandon();
  }

  const planButtons = plan
    ? plan.steps.length > 0 && (
        <ActionButton className="primary" action={() => commit(plan)}>
          {match.prompt?.options ? 'Play plan' : 'Save plan'}
        </ActionButton>
      )
    : match.you && (
        <>
          {match.canTakeBack && <TakeBack matchStore={matchStore} version={match.version} />}
          {!options && (
            <>
              <NextMatch after={match.id} />
              <WhileAway matchStore={matchStore} match={match} />
            </>
          )}
          <ActionButton className="quiet" action={() => planner.open(savedSteps(match))}>
            Plan ahead
          </ActionButton>
        </>
      );

  if (playingBack) {
    return <Playback match={match} events={state.events} from={lastActedAt} onDone={() => setPlayingBack(false)} />;
  }
  return (
    <div className="match" data-planning={plan !== null}>
      <div className="first-screen">
        <Log
          matchId={match.id}
          events={state.events}
          since={lastActedAt}
          heading={match.lastActedAt ? 'Since your last move' : 'So far'}
        >
          {state.events.some(({ version }) => version > lastActedAt) && (
            <button className="quiet small" onClick={() => setPlayingBack(true)}>
              Play back
            </button>
          )}
        </Log>
        <Board
          table={table}
          near={match.you ?? 'FIRST'}
          clockOf={(seat) =>
            match.clocks
              .filter((clock) => clock.seat === seat)
              .map((clock) => <HostClock key={seat} clock={clock} readAt={state.receivedAt} />)
          }
          picking={picking}
        />
        <section className="dock" aria-label="Prompt" data-asked={Boolean(options)} data-version={match.version}>
          {state.warning && (
            <p className="note warn" role="status">
              {WARNINGS[state.warning]}
            </p>
          )}
          {plan ? (
            <Drafting plan={plan} planner={planner} />
          ) : (
            <>
              <DroppedPlan match={match} />
              <DrawOffer matchStore={matchStore} match={match} />
            </>
          )}
          {match.terms.botLevel === 'EASY' && prompt && options && !plan && <Lesson kind={prompt.kind} />}
          <p className="prompt" role="status">
            {prompt?.text ?? plan?.forecast.text}
          </p>
          {choice?.verb === 'attack' && (
            <Check
              label="Ask me again after the block"
              hint="It may cost a wait, and holds for later attacks too."
              checked={askAgain ?? stops.includes('OWN_DAMAGE')}
              onChange={({ target }) => setAskAgain(target.checked)}
            />
          )}
          {!picking ? (
            <div className="row answers">{match.you ? planButtons : <ChatButtons />}</div>
          ) : picking.options.choose ? (
            <Question key={place} table={table} question={picking.options.choose} {...picking} onAnswer={answer}>
              {planButtons}
            </Question>
          ) : (
            <Answer key={place} table={table} {...picking} onAnswer={answer} isDraft={plan !== null}>
              {planButtons}
            </Answer>
          )}
        </section>
      </div>
      {match.orders && <Orders matchStore={matchStore} match={match} orders={match.orders} />}
    </div>
  );
}

function TakeBack({ matchStore, version }: { matchStore: MatchStore; version: number }): ReactNode {
  const { run, busy, error } = useAction(() => takeBack(matchStore, version));
  return (
    <>
      {/* The second half of a double click would take back another action. */}
      <button className="quiet" disabled={busy} onClick={({ detail }) => detail < 2 && void run()}>
        Take back
      </button>
      <ErrorNote error={error} />
    </>
  );
}

function DrawOffer({ matchStore, match: { you, drawOffer } }: { matchStore: MatchStore; match: Match }): ReactNode {
  if (you === null || drawOffer === null || drawOffer === you) return null;
  return (
    <div className="note warn row">
      Your opponent offers a draw.
      <ActionButton className="small" action={() => sendCommand(matchStore, 'acceptDraw')}>
        Accept draw
      </ActionButton>
      <ActionButton className="small" action={() => sendCommand(matchStore, 'declineDraw')}>
        Decline
      </ActionButton>
    </div>
  );
}
