/* Patterns that several operations share. */

export const GAIN = '(gain|restore|regain|recover|heal)';

export const DAMAGE_TO_YOU =
  '[Critical] damage [[that] (would be dealt to you|you would (take|be dealt))|[dealt] to you] (this turn|until [the] end of [the] turn)';
