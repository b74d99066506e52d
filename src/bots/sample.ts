/** The mean of some measurements, and how far it may be out. */
export class Sample {
  size = 0;
  private total = 0;
  private squares = 0;

  add(measurement: number): void {
    this.size += 1;
    this.total += measurement;
    this.squares += measurement ** 2;
  }

  get mean(): number {
    return this.total / Math.max(1, this.size);
  }

  get standardError(): number {
    return this.size < 2 ? 0 : Math.sqrt(Math.max(0, this.squares / this.size - this.mean ** 2) / (this.size - 1));
  }

  /** The mean plus so many standard errors. */
  bound(errors: number): number {
    return this.mean + errors * this.standardError;
  }
}
