/** The one clock. Tests replace it to move days in an instant. */
export class Time {
  now(): Date {
    return new Date();
  }
}
