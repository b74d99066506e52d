import { Operations, Query } from '../../accounts/operation.js';
import { checkText, LISTED_VOCABULARY } from './card-text.js';
import { CardTextCheck, CardTextInput, Vocabulary } from './card-text.shapes.js';

@Operations('Card text')
export class CardTextOperations {
  @Query({
    access: 'anyone',
    route: 'POST card-text/check',
    input: CardTextInput,
    output: CardTextCheck,
    description: "Compiles a card's text without saving it, and says what may be typed next.",
  })
  checkCardText(input: CardTextInput): CardTextCheck {
    return checkText(input);
  }

  @Query({
    access: 'anyone',
    route: 'GET card-text/vocabulary',
    output: Vocabulary,
    description: 'Everything that card text can say.',
  })
  vocabulary(): Vocabulary {
    return LISTED_VOCABULARY;
  }
}
