import './orders.css';
import { useState, type ReactNode } from 'react';
import { secondsOf, SpanField } from '../lobby/ClockField';
import { Choices, chosen } from '../ui/Choices';
import { Confirm, Dialog } from '../ui/Dialog';
import { ActionButton, Form } from '../ui/forms';
import { giveTime, sendCommand, setOrders } from './commands';
import type { Match } from './documents';
import type { MatchStore } from './match-store';
import { ChatButtons } from './MatchChat';
import { ReminderButtons } from './Reminders';
import { describeStep } from './step-words';
import { savedSteps, Steps } from './Steps';
import { STOP_NAMES } from './stops';
import { TournamentLink } from './TournamentLink';
import { WhileAway } from './WhileAway';

/** A Host's standing orders and reminders, and the ways to end a match early. */
export function Orders({
  matchStore,
  match,
  orders,
}: {
  matchStore: MatchStore;
  match: Match;
  orders: NonNullable<Match['orders']>;
}): ReactNode {
  const [dialog, setDialog] = useState<'stops' | 'time' | 'concede'>();
  const isAgainstBot = match.sides.some(({ host }) => host.username === 'bot');
  const close = (): void => setDialog(undefined);

  async function saveStops(fields: FormData): Promise<void> {
    const sent = await setOrders(matchStore, match.version, { stops: chosen(fields, 'stops', STOP_NAMES) });
    if (!sent) throw new Error('They were not saved, because the match had just moved on. Save them again.');
    close();
  }

  async function give(fields: FormData): Promise<void> {
    const seconds = secondsOf(fields, 'time');
    if (seconds < 1 || seconds > 28 * 86_400) throw new Error('Give between a second and 28 days.');
    await giveTime(matchStore, seconds, match.clocks.find(({ seat }) => seat !== match.you)?.secondsGiven ?? 0);
    close();
  }

  return (
    <section className="orders panel stack" aria-label="Orders">
      {orders.plan.length > 0 && (
        <>
          <div className="row spread">
            <h2>Your plan</h2>
            <ActionButton className="small" action={() => setOrders(matchStore, match.version, { plan: [] })}>
              Clear plan
            </ActionButton>
          </div>
          <Steps words={savedSteps(match).map(({ words }) => words)} />
        </>
      )}
      <div className="row">
        <ChatButtons />
        <button className="small" onClick={() => setDialog('stops')}>
          Stops
        </button>
        {match.prompt?.options && <WhileAway className="small" matchStore={matchStore} match={match} />}
        <ReminderButtons />
        {!isAgainstBot && (
          <button className="small" onClick={() => setDialog('time')}>
            Give time
          </button>
        )}
        {match.drawOffer === match.you && (
          <ActionButton className="small" action={() => sendCommand(matchStore, 'declineDraw')}>
            Take back draw offer
          </ActionButton>
        )}
        {match.mayOfferDraw && (
          <ActionButton className="small" action={() => sendCommand(matchStore, 'offerDraw')}>
            Offer draw
          </ActionButton>
        )}
        <button className="small danger" onClick={() => setDialog('concede')}>
          Concede
        </button>
      </div>
      <TournamentLink match={match} />
      {!match.mayOfferDraw && !match.drawOffer && !isAgainstBot && (
        <small role="status">
          Your offer of a draw was declined or taken back. You can offer again once play has moved on.
        </small>
      )}

      {dialog === 'stops' && (
        <Dialog title="Stops in this match" onClose={close}>
          <Form submit="Save stops" onSubmit={saveStops}>
            <p>
              Choose where you are asked for an Input or a Command. Elsewhere you pass, which spares both of you a wait.
            </p>
            <Choices legend="Ask me" name="stops" labels={STOP_NAMES} initial={orders.stops} />
          </Form>
        </Dialog>
      )}
      {dialog === 'time' && (
        <Dialog title="Give your opponent time" onClose={close}>
          <Form submit="Give it" guarded={false} onSubmit={give}>
            <SpanField label="Add to their clock" name="time" days={1} />
          </Form>
        </Dialog>
      )}
      {dialog === 'concede' && (
        <Confirm
          title="Concede this match?"
          confirm="Concede"
          onConfirm={() => sendCommand(matchStore, 'concede')}
          onClose={close}
        >
          The match ends at once, and this cannot be undone.
        </Confirm>
      )}
    </section>
  );
}

/** Explains a dropped plan, until its Host next acts. */
export function DroppedPlan({ match }: { match: Match }): ReactNode {
  const dropped = match.orders?.droppedPlan;
  if (!dropped || dropped.version < (match.lastActedAt ?? 0)) return null;
  return (
    <details className="note warn">
      <summary>Your plan was dropped. {dropped.text}</summary>
      Not played: <Steps words={dropped.steps.map((step) => describeStep(match, step))} />
    </details>
  );
}
