// Writes the empty database into dist/, for a first start to unpack.
import { buildEmptyDatabase } from '../src/platform/database/embedded/empty-database.js';

await buildEmptyDatabase();
