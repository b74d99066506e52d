import { graphql, type ResultOf, type Schema } from '../api/graphql';
import { CardFace } from '../cards/Card';

export const FileView = graphql(
  `
    fragment FileView on File {
      ref
      card {
        ...CardFace
      }
    }
  `,
  [CardFace],
);

const ProgramView = graphql(
  `
    fragment ProgramView on Program {
      ref
      memory
      damage
      counters
      traits
      extraText
      owner
      created
      attachedTo
      holding
      attachments {
        ...FileView
      }
      card {
        ...CardFace
        traits
        processes {
          trigger
        }
      }
    }
  `,
  [CardFace, FileView],
);

const SideView = graphql(
  `
    fragment SideView on Side {
      seat
      host {
        username
      }
      systemPoints
      memory
      directorySize
      handSize
      missedDraws
      prevention
      preventsAll
      changedCosts {
        ref
        cost
      }
      desktop {
        ...ProgramView
      }
      hand {
        ...FileView
      }
      recycleBin {
        ...FileView
      }
      archive {
        ...FileView
      }
    }
  `,
  [ProgramView, FileView],
);

const PromptView = graphql(
  `
    fragment PromptView on Prompt {
      kind
      seat
      text
      options {
        pass
        attack
        free
        upload {
          ref
          memoryAfter
        }
        activate {
          ref
          cost
          payWith
          targets {
            text
            refs
          }
        }
        block {
          antiViruses
          viruses
        }
        mustAttack
        attackLimit {
          viruses
          max
        }
        blockLimits {
          antiVirus
          viruses
          max
        }
        run {
          ref
          command
          text
          cost
          payWith
        }
        choose {
          modes
          source {
            ...FileView
          }
          files {
            ...FileView
          }
        }
      }
    }
  `,
  [FileView],
);

export const TableView = graphql(
  `
    fragment TableView on Table {
      version
      turn
      turnSeat
      phase
      startingSystemPoints
      sides {
        ...SideView
      }
      prompt {
        ...PromptView
      }
      attack {
        viruses
        blocker
        blocked
      }
      chain {
        seat
        targets
        input {
          ...FileView
        }
      }
    }
  `,
  [SideView, PromptView, FileView],
);

export const ActionView = graphql(`
  fragment ActionView on Action {
    pass
    upload {
      file
    }
    activate {
      input
      pay
      targets
    }
    attack {
      viruses
    }
    block {
      antiVirus
      viruses
    }
    free {
      virus
    }
    run {
      program
      command
      pay
    }
    choose {
      file
      mode
    }
  }
`);

const StepView = graphql(
  `
    fragment StepView on PlanStep {
      at
      action {
        ...ActionView
      }
    }
  `,
  [ActionView],
);

/** It repeats `TableView`, which cannot be spread here: `Match` has the fields of `Table`, but is a type apart. */
export const MatchView = graphql(
  `
    fragment MatchView on Match {
      version
      turn
      turnSeat
      phase
      startingSystemPoints
      sides {
        ...SideView
      }
      prompt {
        ...PromptView
      }
      attack {
        viruses
        blocker
        blocked
      }
      chain {
        seat
        targets
        input {
          ...FileView
        }
      }
      id
      you
      lastActedAt
      canTakeBack
      terms {
        public
        botLevel
        tournament {
          id
          name
          round
        }
      }
      drawOffer
      mayOfferDraw
      whyAborted
      result {
        winner
        reason
      }
      clocks {
        seat
        running
        secondsLeft
        vacationUntil
        weekendUntil
        pausedUntil
        secondsGiven
      }
      orders {
        stops
        freeOrder
        reactions {
          at
        }
        plan {
          ...StepView
        }
        droppedPlan {
          version
          text
          steps {
            ...StepView
          }
        }
      }
    }
  `,
  [SideView, PromptView, FileView, StepView],
);

export const EventPage = graphql(`
  fragment EventPage on MatchEventConnection {
    nodes {
      index
      version
      type
      text
      cards {
        ref
      }
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
`);

export type File = ResultOf<typeof FileView>;
export type Program = ResultOf<typeof ProgramView>;
export type Side = ResultOf<typeof SideView>;
export type Options = NonNullable<ResultOf<typeof PromptView>['options']>;
export type Question = NonNullable<Options['choose']>;
export type Table = ResultOf<typeof TableView>;
export type Match = ResultOf<typeof MatchView>;
export type MatchEvent = ResultOf<typeof EventPage>['nodes'][number];
export type Action = Schema<'ActionInput'>;
export type Step = Schema<'PlanStepInput'>;
export type SavedStep = ResultOf<typeof StepView>;
export type Seat = Schema<'Seat'>;
export type Stop = Schema<'Stop'>;
