import './rules.css';
import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, type ResultOf } from '../api/graphql';
import { Card } from '../cards/Card';
import { SampleCards } from '../cards/samples';
import { FormatParts, limitsInWords, setsInWords, systemPointsInWords } from '../decks/format';
import { DataTable } from '../ui/DataTable';
import { Page, Panel } from '../ui/Page';
import { Loaded } from '../ui/states';
import { Definitions } from './Definitions';
import { Phrases } from './Phrases';

const Examples = graphql(
  `
    query RulesExamples {
      ...SampleCards
      formats {
        ...FormatParts
      }
    }
  `,
  [SampleCards, FormatParts],
);

const WORDS = {
  Directory: 'Your deck.',
  Desktop: 'Where your uploaded cards stand. A card there is a Program, and anywhere else a File.',
  'Recycle Bin': 'Your discard pile.',
  Process: 'An effect of a card.',
  Terminate: 'Send from the Desktop to the Recycle Bin.',
  Delete: 'Send from a Hand or a Directory to the Recycle Bin.',
  Buffer: "Return to its owner's Hand.",
  Archive: 'Remove from play.',
  Cancel: 'Counter an Input, which then does nothing.',
  Tag: 'A word on a card, such as Worm, that card text can refer to.',
};

export default function RulesPage(): ReactNode {
  const [result] = useQuery({ query: Examples });
  return (
    <Page title="Rules">
      <p className="rules-lead">
        Two hackers, called Hosts, each try to bring the other's System Points to 0. Anti-Viruses give you Memory,
        Viruses use it up, and each Virus that gets through takes a point. The table offers only legal moves, so you can
        learn as you play.
      </p>
      <Loaded result={result}>{(examples) => <Kinds {...examples} />}</Loaded>
      <div className="columns rules">
        <Panel title="A turn">
          <ol>
            <li>
              <b>Draw</b> a card. Both Hosts start with 5.
            </li>
            <li>
              <b>Upload</b> as many Viruses and Anti-Viruses as you like.
            </li>
            <li>
              <b>Attack</b> once, with any of your Viruses, even new ones. Nobody attacks on turn 1.
            </li>
            <li>
              <b>End</b> the turn.
            </li>
          </ol>
          <p>Drawing from an empty Directory costs you 1 System Point, then 2, then 3, and so on.</p>
        </Panel>
        <Panel title="Memory">
          <p>Your Memory is the total of your Anti-Viruses less the total of your Viruses.</p>
          <p>
            Whenever it is negative, in anyone's turn, you must <b>free Memory</b>: send your Viruses to the Recycle
            Bin, one at a time, until it is not. So losing an Anti-Virus can cost you Viruses too.
          </p>
        </Panel>
        <Panel title="Attacking and blocking">
          <p>
            The defender may pick <b>one</b> Anti-Virus to block any number of the attackers.
          </p>
          <p>
            Each unblocked Virus deals 1 Critical Damage, whatever its Memory. The blocker is Terminated if the Viruses
            that it blocks total its own Memory or more. Being blocked never harms a Virus.
          </p>
          <p>
            Card text can change a Virus's damage, prevent damage, and limit who attacks or blocks. A Virus that{' '}
            <b>must attack</b> joins every attack that it can.
          </p>
        </Panel>
        <Panel title="Inputs and the chain">
          <p>
            Pay for an Input by Buffering Anti-Viruses whose Memory totals its cost or more. You can do so in either
            Host's turn, but not during uploads. Paying just after your own draw is cheapest: you can upload the payers
            again at once.
          </p>
          <p>
            Your opponent may answer with an Input, and you may answer that. When a Host passes, the chain resolves,
            newest first.
          </p>
        </Panel>
        <Panel title="Commands and choices">
          <p>
            A sentence that begins with "Run" is a <b>Command</b>. You may run each one once a turn, in either Host's
            turn, but not in answer to an Input or while you free Memory or choose. "Pay" works as for an Input, and the
            Program may pay for itself. Nobody can answer a Command.
          </p>
          <p>
            When your card says "choose one", "you may" or "a chosen", the match waits for you to <b>choose</b>. If the
            cards are in a Hand or a Directory you are asked even when none fits, so that a wait gives nothing away.
          </p>
        </Panel>
        <Panel title="Changed Programs">
          <p>
            A Program can gain <b>counters</b>, Memory, traits and Processes, or lose its text. The table marks these
            beneath the card. They end when it leaves the Desktop, if not before, and whatever is <b>attached</b> to it
            then goes to the Recycle Bin.
          </p>
          <p>
            A Program that you <b>take control</b> of counts as yours, for Memory too, but leaves to its owner's Hand or
            pile. A <b>created</b> Program comes from no deck, and is gone once it leaves. Nothing is created for a Host
            who has 30 Programs.
          </p>
        </Panel>
        <Panel title="Playing by correspondence">
          <p>Every question can cost a day, so you can leave private standing orders.</p>
          <p>
            <b>Stops</b> are the moments at which you want to be asked for an Input or a Command; at all others you
            pass. No stop makes a choice for you. A <b>plan</b> is a list of moves to make for you. It is dropped if
            your opponent does anything but pass or free Memory.
          </p>
          <p>If your clock runs out, you lose. Vacation pauses it, where the match allows.</p>
        </Panel>
        <Panel title="Words">
          <Definitions entries={Object.entries(WORDS)} />
        </Panel>
      </div>
      <Phrases />
      {result.data && <Formats {...result.data} />}
    </Page>
  );
}

function Kinds({ antiViruses, viruses, inputs }: ResultOf<typeof Examples>): ReactNode {
  const kinds = [
    {
      name: 'Anti-Virus',
      card: antiViruses.nodes[0],
      role: 'Stays on your Desktop and adds its number to your Memory. It blocks, and pays for Inputs.',
    },
    {
      name: 'Virus',
      card: viruses.nodes[0],
      role: 'Stays on your Desktop and takes its number from your Memory. It attacks.',
    },
    { name: 'Input', card: inputs.nodes[0], role: 'Works once, from your Hand. Its number is its cost.' },
  ];
  return (
    <div className="columns">
      {kinds.map(({ name, card, role }) => (
        <div key={name} className="rules-kind">
          <div>{card && <Card card={card} />}</div>
          <div className="stack">
            <h2>{name}</h2>
            <p>{role}</p>
          </div>
        </div>
      ))}
    </div>
  );
}

function Formats({ formats }: ResultOf<typeof Examples>): ReactNode {
  return (
    <Panel title="Formats">
      <DataTable label="Formats" columns={['Format', 'System Points', 'Deck', 'Copies', 'Sets', 'Limits']}>
        {formats
          .filter(({ retired }) => !retired)
          .map((format) => (
            <tr key={format.code}>
              <th scope="row">{format.name}</th>
              <td>{systemPointsInWords(format)}</td>
              <td>{format.deckSize}</td>
              <td>{format.copies}</td>
              <td>{setsInWords(format)}</td>
              <td>{limitsInWords(format)}</td>
            </tr>
          ))}
      </DataTable>
    </Panel>
  );
}
