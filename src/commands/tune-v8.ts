import { setFlagsFromString } from 'node:v8';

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
  setFlagsFromString('--heap-growing-percent=15');
  // Seeing some states last, V8 would put all in the old generation, though most are dropped with their request.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
