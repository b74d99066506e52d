// The peer's packages are in bench/node_modules, which only a run that needs them installs. So they are loaded on
// demand, and the parts that the benchmark uses are declared here. Only a run checks these types against the packages.
import { createRequire } from 'node:module';

export interface Context {
  readonly currentPlayer: string;
  readonly numMoves: number;
  readonly gameover?: unknown;
}

export interface State<G> {
  readonly G: G;
  readonly ctx: Context;
  readonly _stateID: number;
}

export interface Move {
  readonly type: 'MAKE_MOVE';
  readonly payload: { type: string; args: string[]; playerID: string; credentials?: string };
}

/** What boardgame.io passes to a game's functions. */
export interface Api<G> {
  readonly G: G;
  readonly ctx: Context;
  readonly playerID: string;
  readonly random: { Shuffle: <T>(items: T[]) => T[] };
  readonly events: { endTurn: () => void };
}

export interface Game<G> {
  readonly name: string;
  readonly seed?: number;
  readonly disableUndo: boolean;
  readonly setup: (api: Api<G>) => G;
  readonly turn: { onBegin: (api: Api<G>) => void };
  readonly moves: Record<string, (api: Api<G>, ref: string) => 'INVALID_MOVE' | undefined>;
  readonly endIf: (api: Api<G>) => unknown;
  readonly playerView: (api: Api<G>) => unknown;
}

export interface Socket {
  emit(event: string, ...args: unknown[]): void;
  once(event: string, listener: (matchID: string, payload: unknown) => void): void;
  close(): void;
}

interface Packages {
  'boardgame.io/internal': {
    ProcessGameConfig: <G>(game: Game<G>) => Game<G>;
    InitializeGame: <G>(options: { game: Game<G>; numPlayers: number }) => State<G>;
    CreateGameReducer: <G>(options: { game: Game<G> }) => (state: State<G>, move: Move) => State<G>;
  };
  'boardgame.io/server': { Server: (options: object) => { run: (options: object) => Promise<unknown> } };
  'bgio-postgres': { PostgresStore: new (url: string | undefined, options: object) => object };
  'socket.io-client': { io: (url: string, options: object) => Socket };
}

const load = createRequire(import.meta.url);

export function library<Name extends keyof Packages>(name: Name): Packages[Name] {
  return load(name) as Packages[Name];
}
