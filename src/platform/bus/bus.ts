import type { Log } from '../log.js';
import type { Settings } from '../settings.js';
import { NotifyBridge } from './notify-bridge.js';

/** `undefined` means that a message may have been lost, so the listener should catch up from the database. */
export type Listener = (payload: string | undefined) => void;

/**
 * Publish and subscribe, within this server and between servers. Delivery is best-effort: a message is only a hint to
 * read the database.
 */
export class Bus {
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly bridge: NotifyBridge | undefined;

  private constructor(
    databaseUrl: string | undefined,
    private readonly log: Log,
  ) {
    if (databaseUrl)
      this.bridge = new NotifyBridge(databaseUrl, log, this.deliver.bind(this), this.notifyAllOfGap.bind(this));
  }

  static async open(settings: Pick<Settings, 'databaseUrl'>, log: Log): Promise<Bus> {
    const bus = new Bus(settings.databaseUrl, log);
    await bus.bridge?.open();
    return bus;
  }

  /** Never throws or waits. Call it after the commit that it announces. */
  publish(topic: string, payload?: string): void {
    this.bridge?.send(topic, payload);
    this.deliver(topic, payload);
  }

  /** Returns the function that ends the subscription. */
  subscribe(topic: string, listener: Listener): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  async close(): Promise<void> {
    await this.bridge?.close();
  }

  private deliver(topic: string, payload?: string): void {
    const listeners = this.listeners.get(topic);
    if (!listeners) return;
    for (const listener of [...listeners]) {
      try {
        listener(payload);
      } catch (err) {
        this.log.error({ err, topic }, 'A listener failed');
      }
    }
  }

  private notifyAllOfGap(): void {
    for (const topic of [...this.listeners.keys()]) this.deliver(topic);
  }
}
