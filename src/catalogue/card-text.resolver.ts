import { Resolver } from '@nestjs/graphql';
import { Access } from '../accounts/access.js';
import { GraphQuery, Input } from '../platform/api/graphql/decorators.js';
import { checkText, LISTED_VOCABULARY } from './card-text.js';
import { CardTextCheck, CardTextInput, Vocabulary } from './card-text.shapes.js';

@Resolver()
export class CardTextResolver {
  @Access('anyone')
  @GraphQuery(CardTextCheck, "Compiles a card's text without saving it, and says what may be typed next.")
  checkCardText(@Input(CardTextInput) input: CardTextInput): CardTextCheck {
    return checkText(input);
  }

  @Access('anyone')
  @GraphQuery(Vocabulary, 'Everything that card text can say.')
  vocabulary(): Vocabulary {
    return LISTED_VOCABULARY;
  }
}
