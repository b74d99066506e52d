import { readFileSync, writeFileSync } from 'node:fs';
import { ServerProcess } from '../../scripts/support/server-process.js';

const CHECK_EVERY_MS = 100;

/** A server that ends the run if its resident memory ever passes a cap. The kernel keeps the peak, so none is missed. */
export class CappedServer {
  readyAfterMs = 0;
  private readonly watch = setInterval(() => this.readPeak(), CHECK_EVERY_MS);

  private constructor(
    private readonly server: ServerProcess,
    private readonly capMegabytes: number,
  ) {}

  static async start(script: string, env: NodeJS.ProcessEnv, capMegabytes: number): Promise<CappedServer> {
    const began = performance.now();
    // The server is told of the cap as a container would tell it, which takes no right to make one.
    const tellCap = `--import=data:text/javascript,process.constrainedMemory = () => ${capMegabytes * 2 ** 20}`;
    const server = await ServerProcess.spawn(process.execPath, [tellCap, script], { env, stdio: 'inherit' });
    const capped = new CappedServer(server, capMegabytes);
    await server.waitUntilReady();
    capped.readyAfterMs = performance.now() - began;
    return capped;
  }

  get url(): string {
    return this.server.url;
  }

  /** In MB, since it was last taken. */
  takePeak(): number {
    const peak = this.readPeak();
    writeFileSync(this.procFile('clear_refs'), '5');
    return peak;
  }

  stop(): Promise<void> {
    clearInterval(this.watch);
    return this.server.stop();
  }

  private readPeak(): number {
    const peak = Math.ceil(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(this.procFile('status'), 'utf8'))?.[1]) / 1024);
    if (peak > this.capMegabytes) throw new Error(`The server took ${peak} MB, past its cap of ${this.capMegabytes}.`);
    return peak;
  }

  private procFile(name: string): string {
    return `/proc/${String(this.server.child.pid)}/${name}`;
  }
}
