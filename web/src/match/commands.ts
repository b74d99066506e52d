import { graphql, type Schema } from '../api/graphql';
import { EventPage, MatchView, type Action } from './documents';
import type { Feed } from './feed';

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

const GESTURES = {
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

export function play(feed: Feed, version: number, action: Action, orders?: Orders): Promise<void> {
  return feed.send(() => feed.client.mutation(Play, { version, input: { matchId: feed.id, version, action, orders } }));
}

export function setOrders(feed: Feed, version: number, orders: Orders): Promise<void> {
  return feed.send(() => feed.client.mutation(SetOrders, { input: { matchId: feed.id, version, orders } }));
}

export async function gesture(feed: Feed, name: keyof typeof GESTURES): Promise<void> {
  await feed.send(() => feed.client.mutation(GESTURES[name], { id: feed.id }));
  await feed.refresh();
}
