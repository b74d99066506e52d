import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { useAction } from '../api/use-action';
import { counted } from '../ui/counted';
import { Dialog } from '../ui/Dialog';
import { Check } from '../ui/forms';
import { ErrorNote, Loaded } from '../ui/states';
import { asInput } from './as-input';
import { setOrders } from './commands';
import { ActionView, type Match } from './documents';
import type { MatchStore } from './match-store';
import { describeStep } from './step-words';
import { namesOf } from './words';

const ReactionView = graphql(
  `
    fragment ReactionView on Reaction {
      at
      input
      targeting
      attacker
      minDamage
      lethal
      action {
        ...ActionView
      }
    }
  `,
  [ActionView],
);
const Reactions = graphql(
  `
    query Reactions($id: ID!) {
      match(id: $id) {
        orders {
          reactions {
            ...ReactionView
          }
        }
        reactionOffers {
          text
          reactions {
            ...ReactionView
          }
        }
      }
    }
  `,
  [ReactionView],
);

type Reaction = ResultOf<typeof ReactionView>;
type Offer = { text: string; reactions: Reaction[] };

interface Props {
  matchStore: MatchStore;
  match: Match;
}

/** Opens the reactions that the server offers, and the order for freeing Memory. Each tap is saved at once. */
export function WhileAway({ className, ...props }: Props & { className?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { reactions = [], freeOrder = [] } = props.match.orders ?? {};
  return (
    <>
      <button className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        While I’m away{reactions.length + freeOrder.length > 0 && ' ✓'}
      </button>
      {open && (
        <Dialog title="While you are away" onClose={() => setOpen(false)}>
          <Choices {...props} />
        </Dialog>
      )}
    </>
  );
}

function Choices({ matchStore, match }: Props): ReactNode {
  const [result] = useQuery({ query: Reactions, variables: { id: match.id }, requestPolicy: 'network-only' });
  const { run, busy, error } = useAction(async (orders: Schema<'OrdersInput'>) => {
    const sent = await setOrders(matchStore, match.version, orders);
    await matchStore.client.query(Reactions, { id: match.id }, { requestPolicy: 'network-only' });
    if (!sent) throw new Error('That was not saved, because the match had just moved on.');
  });
  const save = (reactions: Reaction[]): Promise<void> => run({ reactions: asInput(reactions) });

  return (
    <Loaded result={{ ...result, data: result.data?.match }}>
      {({ orders, reactionOffers: offers }) => {
        const saved = orders?.reactions ?? [];
        const taken = offers.filter(({ reactions }) => reactions.every((reaction) => isAmong(saved, reaction)));
        const earlier = saved.filter((reaction) => !taken.some(({ reactions }) => isAmong(reactions, reaction)));
        const reactionsOf = (wanted: Offer[]): Reaction[] =>
          offers.filter((offer) => wanted.includes(offer)).flatMap(({ reactions }) => reactions);
        return (
          <fieldset className="stack" disabled={busy}>
            <p>
              These spare you both a wait. The first that fits is played. They are secret, and stay until you clear
              them.
            </p>
            {earlier.length > 0 && (
              <div className="note row spread">
                <span>
                  First, {counted(earlier.length, 'reaction')} from earlier:{' '}
                  {earlier
                    .map(({ at, action }) => (action ? describeStep(match, { at, action }) : 'Ask me'))
                    .join('; ')}
                  .
                </span>
                <button className="small" onClick={() => void save(reactionsOf(taken))}>
                  Clear
                </button>
              </div>
            )}
            <div className="stack">
              {offers.map((offer) => (
                <Check
                  key={offer.text}
                  label={offer.text}
                  checked={taken.includes(offer)}
                  onChange={() => void save([...earlier, ...reactionsOf(toggled(taken, offer))])}
                />
              ))}
            </div>
            <FreeOrder match={match} onChange={(freeOrder) => void run({ freeOrder })} />
            <ErrorNote error={error} />
          </fieldset>
        );
      }}
    </Loaded>
  );
}

function FreeOrder({ match, onChange }: { match: Match; onChange: (refs: string[]) => void }): ReactNode {
  const desktop = match.sides.find(({ seat }) => seat === match.you)?.desktop ?? [];
  const viruses = desktop.filter(({ card }) => card.kind === 'VIRUS').map(({ ref }) => ref);
  const saved = match.orders?.freeOrder ?? [];
  const order = saved.filter((ref) => viruses.includes(ref));
  if (viruses.length === 0) return null;
  return (
    <div className="stack" role="group" aria-label="Order for freeing Memory">
      <p>If Memory must be freed, give up these Viruses, in the order that you tap them:</p>
      <div className="row">
        {viruses.map((ref) => (
          <button
            key={ref}
            className={order.includes(ref) ? 'small primary' : 'small'}
            aria-pressed={order.includes(ref)}
            onClick={() => onChange(toggled(order, ref))}
          >
            {order.includes(ref) && `${order.indexOf(ref) + 1}. `}
            {namesOf(match, [ref])}
          </button>
        ))}
      </div>
    </div>
  );
}

function isAmong(reactions: Reaction[], sought: Reaction): boolean {
  return reactions.some((reaction) => JSON.stringify(reaction) === JSON.stringify(sought));
}

function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
