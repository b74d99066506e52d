// The engine alone: its heaviest actions and, given a built checkout of another release, its speed against that one's.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { measureHeavyActions } from './engine/heavy-actions.js';
import { compareReplay, type Engine } from './engine/replay-speed.js';
import { printReport } from './support/report.js';

const ROUNDS = 15;

const { values } = parseArgs({ options: { against: { type: 'string' } } });

/** The built engine, as users run it. */
function engineOf(checkout: string): Promise<Engine> {
  return import(pathToFileURL(resolve(checkout, 'dist/engine/index.js')).href) as Promise<Engine>;
}

const started = performance.now();
const ours = await engineOf(resolve(import.meta.dirname, '..'));
// Replay comes first, so that V8 has seen only core cards, as it has in the other engine.
const sections = values.against === undefined ? [] : [compareReplay(ours, await engineOf(values.against), ROUNDS)];
sections.push(measureHeavyActions(ours, ROUNDS));
printReport(sections, ROUNDS, performance.now() - started);
