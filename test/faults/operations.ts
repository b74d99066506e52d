// Each operation as both transports spell it: `rest` is a method, a path and a body; `graphql` a query and variables.

const MATCH = `{
  id version you awaiting canTakeBack result { winner reason }
  prompt { kind options { pass attack free upload { ref memoryAfter } run { ref command cost } choose { files { ref } modes } } }
}`;

export const readMatch = (id) => ({
  rest: ['GET', `/matches/${id}`],
  graphql: [`query ($id: ID!) { match(id: $id) ${MATCH} }`, { id }],
});

export const readDeadline = (id) => ({ rest: ['GET', `/matches/${id}`] });

export const play = (matchId, body) => ({
  rest: ['POST', `/matches/${matchId}/actions`, body],
  graphql: [`mutation ($input: PlayInput!) { play(input: $input) ${MATCH} }`, { input: { matchId, ...body } }],
});

export const takeBack = (matchId, version) => ({
  rest: ['POST', `/matches/${matchId}/take-backs`, { version }],
  graphql: [`mutation ($input: TakeBackInput!) { takeBack(input: $input) ${MATCH} }`, { input: { matchId, version } }],
});

export const concede = (matchId) => ({
  rest: ['POST', `/matches/${matchId}/concede`],
  graphql: [`mutation ($matchId: ID!) { concede(matchId: $matchId) ${MATCH} }`, { matchId }],
});

export const createChallenge = (input) => ({
  rest: ['POST', '/challenges', input],
  graphql: ['mutation ($input: CreateChallengeInput!) { createChallenge(input: $input) { id } }', { input }],
});

export const acceptChallenge = (challengeId, deckId) => ({
  rest: ['POST', `/challenges/${challengeId}/accept`, { deckId }],
  graphql: [
    `mutation ($input: AcceptChallengeInput!) { acceptChallenge(input: $input) ${MATCH} }`,
    { input: { challengeId, deckId } },
  ],
});

export const signUp = (username) => ({ rest: ['POST', '/accounts', { username, password: 'correct horse battery' }] });

export const createWebhook = (url, kinds) => ({ rest: ['POST', '/webhooks', { url, kinds }] });

export const starterDecks = () => ({ graphql: ['{ starterDecks { id } }'] });

export const events = (id) => ({
  graphql: ['query ($id: ID!) { match(id: $id) { events { nodes { index version type text } } } }', { id }],
});

const TOURNAMENT = '{ id finishedAt entrants { points } pairings { round matchIds hosts { id } winner { id } } }';

export const createTournament = (input) => ({ rest: ['POST', '/tournaments', input] });

export const joinTournament = (id, deckId) => ({ rest: ['PUT', `/tournaments/${id}/entry`, { deckId }] });

export const startTournament = (id) => ({
  rest: ['POST', `/tournaments/${id}/start`],
  graphql: [`mutation ($id: ID!) { startTournament(id: $id) ${TOURNAMENT} }`, { id }],
});

export const readTournament = (id) => ({
  rest: ['GET', `/tournaments/${id}`],
  graphql: [`query ($id: ID!) { tournament(id: $id) ${TOURNAMENT} }`, { id }],
});
