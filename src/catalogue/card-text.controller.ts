import { Get, Post } from '@nestjs/common';
import { Access } from '../accounts/access.js';
import { Answers, JsonBody, RestController } from '../platform/api/rest/decorators.js';
import { checkText, LISTED_VOCABULARY } from './card-text.js';
import { CardTextCheck, CardTextInput, Vocabulary } from './card-text.shapes.js';

@RestController('Card text')
export class CardTextController {
  @Access('anyone')
  @Post('card-text/check')
  @Answers(CardTextCheck, "Compile a card's text without saving it")
  checkCardText(@JsonBody(CardTextInput) input: CardTextInput): CardTextCheck {
    return checkText(input);
  }

  @Access('anyone')
  @Get('card-text/vocabulary')
  @Answers(Vocabulary, 'List everything that card text can say')
  vocabulary(): Vocabulary {
    return LISTED_VOCABULARY;
  }
}
