import { compileText, completeText, printText, warningsAbout, type Lexicon } from '../../engine/index.js';
import { behaviourOf } from './behaviour.js';
import type { CardTextCheck, CardTextInput } from './card-text.shapes.js';
import { CARD_LIMITS } from './check-card.js';
import { withTags } from './lexicon.js';
import { proseFault } from './prose.js';

export function checkText({ kind, text, cursor, tags }: CardTextInput, ofCatalogue: Lexicon): CardTextCheck {
  const lexicon = withTags(ofCatalogue, tags ?? []);
  const completions = completeText(kind, text.slice(0, cursor ?? undefined), lexicon);
  const refused = { warnings: [], printed: null, ...behaviourOf([]), completions };

  const compiled = compileText(kind, text, lexicon);
  if (!compiled.ok) {
    const mistakes = compiled.mistakes.map(({ rewordings = [], ...rest }) => ({
      ...rest,
      rewordings: [...rewordings],
    }));
    return { ...refused, mistakes };
  }

  const printed = printText(compiled.sentences);
  const fault = proseFault(printed, CARD_LIMITS.text);
  if (fault) {
    const wholeText = { start: 0, end: text.length, expected: [], suggestion: null, rewordings: [] };
    return {
      ...refused,
      mistakes: [{ code: fault.code, message: `The printed text ${fault.predicate}.`, ...wholeText }],
    };
  }
  const warnings = warningsAbout(kind, compiled.sentences, lexicon.tags);
  return { mistakes: [], warnings, printed, ...behaviourOf(compiled.sentences), completions };
}
