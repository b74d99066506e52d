import { graphql, type ResultOf } from '../../api/graphql';

export const StandingView = graphql(`
  fragment StandingView on AccountStanding {
    host {
      id
      username
    }
    roles
    createdAt
    suspendedAt
    mutedUntil
    closedAt
  }
`);
export type Standing = ResultOf<typeof StandingView>;

export const RemoveMessage = graphql(`
  mutation RemoveMessage($id: ID!) {
    removeMessage(id: $id)
  }
`);
export const RemoveSharedDeck = graphql(`
  mutation RemoveSharedDeck($id: ID!) {
    removeSharedDeck(id: $id)
  }
`);
