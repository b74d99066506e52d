import { graphql, type Schema } from '../api/graphql';
import { EventPage, MatchView, type Action } from './documents';
import type { MatchStore } from './match-store';

const Play = graphql(
  `
    mutation Play($input: PlayInput!, $version: Int!) {
      match: play(input: $input) {
        ...MatchView
        events(sinceVersion: $version) {
          ...EventPage
        }
      }
    }
  `,
  [MatchView, EventPage],
);

const TakeBack = graphql(
  `
    mutation TakeBack($id: ID!, $version: Int!) {
      match: takeBack(input: { matchId: $id, version: $version }) {
        ...MatchView
        events(sinceVersion: $version) {
          ...EventPage
        }
      }
    }
  `,
  [MatchView, EventPage],
);

const GiveTime = graphql(
  `
    mutation GiveTime($input: GiveTimeInput!) {
      match: giveTime(input: $input) {
        ...MatchView
      }
    }
  `,
  [MatchView],
);

const SetOrders = graphql(
  `
    mutation SetOrders($input: SetOrdersInput!) {
      match: setOrders(input: $input) {
        ...MatchView
      }
    }
  `,
  [MatchView],
);

const MATCH_COMMANDS = {
  concede: graphql(
    `
      mutation Concede($id: ID!) {
        match: concede(matchId: $id) {
          ...MatchView
        }
      }
    `,
    [MatchView],
  ),
  offerDraw: graphql(
    `
      mutation OfferDraw($id: ID!) {
        match: offerDraw(matchId: $id) {
          ...MatchView
        }
      }
    `,
    [MatchView],
  ),
  acceptDraw: graphql(
    `
      mutation AcceptDraw($id: ID!) {
        match: acceptDraw(matchId: $id) {
          ...MatchView
        }
      }
    `,
    [MatchView],
  ),
  declineDraw: graphql(
    `
      mutation DeclineDraw($id: ID!) {
        match: declineDraw(matchId: $id) {
          ...MatchView
        }
      }
    `,
    [MatchView],
  ),
};

type Orders = Schema<'OrdersInput'>;

export function play(matchStore: MatchStore, version: number, action: Action, orders?: Orders): Promise<boolean> {
  return matchStore.send(() =>
    matchStore.client.mutation(Play, { version, input: { matchId: matchStore.id, version, action, orders } }),
  );
}

export function takeBack(matchStore: MatchStore, version: number): Promise<boolean> {
  return matchStore.send(() => matchStore.client.mutation(TakeBack, { id: matchStore.id, version }));
}

export function giveTime(matchStore: MatchStore, seconds: number, givenBefore: number): Promise<boolean> {
  return matchStore.send(() =>
    matchStore.client.mutation(GiveTime, { input: { matchId: matchStore.id, seconds, givenBefore } }),
  );
}

export function setOrders(matchStore: MatchStore, version: number, orders: Orders): Promise<boolean> {
  return matchStore.send(() =>
    matchStore.client.mutation(SetOrders, { input: { matchId: matchStore.id, version, orders } }),
  );
}

export async function sendCommand(matchStore: MatchStore, name: keyof typeof MATCH_COMMANDS): Promise<void> {
  await matchStore.send(() => matchStore.client.mutation(MATCH_COMMANDS[name], { id: matchStore.id }));
  await matchStore.refresh();
}
