import '../../match/match.css';
import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link, useParams, useSearchParams } from 'wouter';
import { graphql, type ResultOf } from '../../api/graphql';
import { Board } from '../../match/Board';
import { TableView } from '../../match/documents';
import { Log } from '../../match/Log';
import { ReplayControls, useReplay } from '../../match/ReplayControls';
import { Page } from '../../ui/Page';
import { ErrorNote, Loaded, Loading } from '../../ui/states';

const Sample = graphql(`
  query PlaytestSample($id: ID!, $number: Int!) {
    playtestSample(id: $id, number: $number) {
      decks
      version
      events {
        index
        version
        type
        text
        source {
          card {
            code
            name
          }
        }
        cards {
          ref
          card {
            code
            name
          }
        }
      }
    }
  }
`);
const SampleTable = graphql(
  `
    query PlaytestSampleTable($id: ID!, $number: Int!, $version: Int!) {
      playtestSampleTable(id: $id, number: $number, version: $version) {
        ...TableView
      }
    }
  `,
  [TableView],
);

export function SamplePage(): ReactNode {
  const { id, number } = useParams<{ id: string; number: string }>();
  const variables = { id, number: Number(number) };
  const [result] = useQuery({ query: Sample, variables, requestPolicy: 'cache-first' });
  if (result.data) return <SampleReplay {...variables} sample={result.data.playtestSample} />;
  return (
    <Page title="Sample match">
      <Loaded result={result}>{() => null}</Loaded>
    </Page>
  );
}

interface Props {
  id: string;
  number: number;
  sample: ResultOf<typeof Sample>['playtestSample'];
}

/** `?card=CODE` opens it where that card is first played, and offers each later step that involves the card. */
function SampleReplay({ id, number, sample: { decks, events, version: end } }: Props): ReactNode {
  const code = useSearchParams()[0].get('card');
  const uses = events.flatMap(({ version, type, source, cards }) => {
    const file = [source, ...cards].find((each) => each?.card.code === code);
    return file ? [{ version, type, name: file.card.name }] : [];
  });
  const firstUse = uses.find(({ type }) => type === 'UPLOADED' || type === 'ACTIVATED') ?? uses[0];
  const replay = useReplay(events, end, firstUse?.version ?? 0);
  const { version } = replay;
  const nextUse = uses.find((use) => use.version > version);
  const [{ data, error }] = useQuery({
    query: SampleTable,
    variables: { id, number, version },
    requestPolicy: 'cache-first',
  });

  const table = data?.playtestSampleTable;
  const sides = table?.sides.map((side, place) => ({ ...side, host: { username: decks[place] ?? '' } })) ?? [];
  const title = decks.join(' v ');
  return (
    <div className="match">
      <title>{`${title} · System`}</title>
      <h1 className="visually-hidden">{title}</h1>
      <Log events={events.filter((event) => event.version <= version)} since={version} heading={replay.heading} />
      {table ? <Board table={{ ...table, sides }} near="FIRST" isSample /> : <Loading />}
      <section className="dock" aria-label="Replay">
        <ErrorNote error={error} />
        <ReplayControls replay={replay} />
        <div className="row answers">
          {firstUse && (
            <button disabled={!nextUse} onClick={() => nextUse && replay.goTo(nextUse.version)}>
              Next with {firstUse.name}
            </button>
          )}
          <Link href={`/admin/playtests/${id}`} className="button quiet">
            The report
          </Link>
        </div>
      </section>
    </div>
  );
}
