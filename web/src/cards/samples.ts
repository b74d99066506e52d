import { graphql } from '../api/graphql';
import { CardFace } from './Card';

/** One card of each kind. */
export const SampleCards = graphql(
  `
    fragment SampleCards on Query {
      antiViruses: cards(kind: ANTI_VIRUS, first: 1) {
        nodes {
          ...CardFace
        }
      }
      viruses: cards(kind: VIRUS, first: 1) {
        nodes {
          ...CardFace
        }
      }
      inputs: cards(kind: INPUT, first: 1) {
        nodes {
          ...CardFace
        }
      }
    }
  `,
  [CardFace],
);
