import { graphql, type ResultOf } from '../api/graphql';

export const ClubView = graphql(`
  fragment ClubView on Club {
    id
    name
    description
    open
    memberCount
    role
    joinCode
  }
`);

export type Club = ResultOf<typeof ClubView>;

/** So that whatever a club's page shows is read again after a change to who is in it. */
export const CHANGES_MEMBERS = {
  additionalTypenames: ['Club', 'ClubMemberConnection', 'ClubStandingConnection', 'Room'],
};

export const SetRole = graphql(`
  mutation SetClubRole($input: SetClubRoleInput!) {
    setClubRole(input: $input) {
      id
    }
  }
`);
