// What a disk is sure to hold: each file as it was when last flushed, under the names that each directory had when it
// was last flushed. A `store` is a directory in which both are kept, by inode.
import fs from 'node:fs';
import { join } from 'node:path';

export function recordFlush(store, path) {
  const stats = fs.statSync(path);
  const draft = join(store, `${stats.ino}.draft`);
  if (stats.isDirectory()) fs.writeFileSync(draft, JSON.stringify(entriesOf(store, path)));
  else fs.copyFileSync(path, draft);
  fs.renameSync(draft, join(store, keyOf(store, path)));
}

/** Replaces what is in `root` with what the store has of it. */
export function keepOnlyFlushed(store, root) {
  for (const name of fs.readdirSync(root)) fs.rmSync(join(root, name), { recursive: true });
  rebuild(store, keyOf(store, root), root);

  fs.rmSync(store, { recursive: true });
  fs.mkdirSync(store);
  for (const name of ['.', ...fs.readdirSync(root, { recursive: true })]) recordFlush(store, join(root, name));
}

function rebuild(store, key, path) {
  const record = join(store, key);
  const flushed = fs.existsSync(record) ? fs.readFileSync(record) : undefined;
  if (key.endsWith('.file')) return fs.writeFileSync(path, flushed ?? '');
  fs.mkdirSync(path, { recursive: true });
  for (const [name, entry] of JSON.parse(flushed ?? '[]')) rebuild(store, entry, join(path, name));
}

function entriesOf(store, directory) {
  const entries = fs.readdirSync(directory, { withFileTypes: true }).filter((entry) => !entry.isSocket());
  return entries.map(({ name }) => [name, keyOf(store, join(directory, name))]);
}

function keyOf(store, path) {
  const stats = fs.statSync(path);
  if (stats.isDirectory()) return `${stats.ino}.directory`;
  // A second link keeps the number from going to another file once this one is deleted.
  if (stats.nlink === 1) fs.linkSync(path, join(store, `${stats.ino}.link`));
  return `${stats.ino}.file`;
}
