import type { Client, OperationResultSource, OperationResult } from 'urql';
import { codeOf, dataOf, isTransient } from '../api/errors';
import { graphql, type ResultOf } from '../api/graphql';
import { EventPage, MatchView, type Match, type MatchEvent } from './documents';

const ReadMatch = graphql(
  `
    query ReadMatch($id: ID!, $after: String) {
      match(id: $id) {
        ...MatchView
        events(after: $after) {
          ...EventPage
        }
      }
    }
  `,
  [MatchView, EventPage],
);

const FollowMatch = graphql(
  `
    subscription FollowMatch($id: ID!) {
      matchUpdated(matchId: $id) {
        ...MatchView
        events {
          ...EventPage
        }
      }
    }
  `,
  [MatchView, EventPage],
);

/** Seconds to wait before each retry of a request that got no answer. */
const RETRIES = [0.5, 1, 2, 4, 8, 15];

export type Update = Match & { events?: ResultOf<typeof EventPage> };

export interface MatchState {
  /** Undefined until it is read, and null if there is none to see. */
  match?: Match | null;
  events: MatchEvent[];
  /** When `match` arrived, which is what its clocks count from. */
  receivedAt: number;
  /** Why the match could not be read. */
  error?: unknown;
  /** What became of the last request, if it was not simply answered. */
  warning?: 'retrying' | 'overtaken';
}

/** The client's state of one match, merged from reads, pushes and mutation results in whatever order they arrive. */
export class MatchStore {
  private state: MatchState = { events: [], receivedAt: 0 };
  private cursor: string | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly client: Client,
    readonly id: string,
  ) {}

  readonly snapshot = (): MatchState => this.state;

  /** Follows the match for as long as `listener` is subscribed. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    void this.refresh();
    const pushes = this.client.subscription(FollowMatch, { id: this.id }).subscribe(({ data }) => {
      if (data) this.merge(data.matchUpdated);
    });
    return () => {
      this.listeners.delete(listener);
      pushes.unsubscribe();
    };
  };

  async refresh(): Promise<void> {
    const variables = { id: this.id, after: this.cursor };
    const { data, error } = await this.client.query(ReadMatch, variables, { requestPolicy: 'network-only' });
    if (error || !data) return this.set({ error });
    if (!data.match) return this.set({ match: null });
    this.cursor = data.match.events.pageInfo.endCursor ?? this.cursor;
    this.merge(data.match);
  }

  /**
   * Sends a change, and retries while it gets no answer. If the match has moved on, it is read again and the answer
   * is false. Any other refusal is thrown.
   */
  async send(request: () => OperationResultSource<OperationResult<{ match: Update }>>): Promise<boolean> {
    let result = await request();
    for (const seconds of RETRIES) {
      if (!isTransient(result.error)) break;
      this.set({ warning: 'retrying' });
      await new Promise((resume) => setTimeout(resume, seconds * 1000));
      result = await request();
    }

    const code = codeOf(result.error);
    const overtaken = code === 'STALE_VERSION' || code === 'NOT_YOUR_MOVE' || code === 'MATCH_OVER';
    if (overtaken) await this.refresh();
    this.set({ warning: overtaken ? 'overtaken' : undefined });
    if (!overtaken) this.merge(dataOf(result).match);
    return !overtaken;
  }

  private merge({ events: page, ...match }: Update): void {
    const byIndex = new Map([...this.state.events, ...(page?.nodes ?? [])].map((event) => [event.index, event]));
    const events = [...byIndex.values()].sort((a, b) => a.index - b.index);
    const movedOn = match.version > (this.state.match?.version ?? 0);
    const outdated = match.version < (this.state.match?.version ?? 0);
    this.set(outdated ? { events } : { events, match, receivedAt: Date.now(), error: undefined });
    if (movedOn && this.state.warning === 'overtaken') this.set({ warning: undefined });
    if (page?.pageInfo.hasNextPage) void this.refresh();
  }

  private set(change: Partial<MatchState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
