import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { IS_MEMORY_SHORT } from '../platform/memory.js';

/**
 * Leaves WebAssembly as V8 first compiles it. Optimising the embedded database makes its statements a quarter faster,
 * but takes seconds of processor time at each start, and about 100 MB.
 */
export function skipWasmOptimiser(): void {
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}

export function tuneGarbageCollector(): void {
  // Left alone on a large machine, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString(`--heap-growing-percent=${IS_MEMORY_SHORT ? 15 : 100}`);
  // With few cores, the thread that serves requests would wait for helpers that have no core to run on.
  if (availableParallelism() < 4) setFlagsFromString('--no-parallel-scavenge');
  // Seeing some states last, V8 would put all in the old generation, though most are dropped with their request.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
