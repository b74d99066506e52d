import { Operations, Query } from '../../accounts/operation.js';
import { DraftStore } from '../draft/draft-store.js';
import { ReleaseStore } from '../releases/release-store.js';
import { checkText } from './card-text.js';
import { CardTextCheck, CardTextInput, Vocabulary } from './card-text.shapes.js';
import { vocabularyWith } from './vocabulary.js';

@Operations('Card text')
export class CardTextOperations {
  constructor(
    private readonly releases: ReleaseStore,
    private readonly drafts: DraftStore,
  ) {}

  @Query({
    access: 'anyone',
    route: 'POST card-text/check',
    input: CardTextInput,
    output: CardTextCheck,
    description:
      "Compiles a card's text without saving it, and says what may be typed next. It knows the keywords and tags of the current release.",
  })
  async checkCardText(input: CardTextInput): Promise<CardTextCheck> {
    return checkText(input, (await this.releases.current()).lexicon);
  }

  @Query({
    access: 'edit-cards',
    route: 'POST admin/card-text/check',
    input: CardTextInput,
    output: CardTextCheck,
    description: 'Admins and editors: `checkCardText` with the keywords and tags of the draft.',
  })
  async checkDraftCardText(input: CardTextInput): Promise<CardTextCheck> {
    return checkText(input, (await this.drafts.asRelease()).lexicon);
  }

  @Query({
    access: 'anyone',
    route: 'GET card-text/vocabulary',
    output: Vocabulary,
    description: 'Everything that card text can say, with the keywords of the current release.',
  })
  async vocabulary(): Promise<Vocabulary> {
    return vocabularyWith((await this.releases.current()).keywords);
  }

  @Query({
    access: 'edit-cards',
    route: 'GET admin/card-text/vocabulary',
    output: Vocabulary,
    description: 'Admins and editors: `vocabulary` with the keywords of the draft.',
  })
  async draftVocabulary(): Promise<Vocabulary> {
    return vocabularyWith((await this.drafts.asRelease()).keywords);
  }
}
