import { game } from './game.js';
import { library } from './library.js';

const { Server } = library('boardgame.io/server');
const { PostgresStore } = library('bgio-postgres');

const POOL_SIZE = 10;

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: POOL_SIZE } });
await Server({ games: [game], db, origins: false }).run({
  port: { port: Number(process.env.PORT), host: '127.0.0.1' },
});
