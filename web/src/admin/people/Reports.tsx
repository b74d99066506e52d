import { useState, type ReactNode } from 'react';
import { useClient, useQuery } from 'urql';
import { Link } from 'wouter';
import { dataOf } from '../../api/errors';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { useRefresh } from '../../api/use-refresh';
import { Options } from '../../ui/Choices';
import { ConfirmButton } from '../../ui/ConfirmButton';
import { counted } from '../../ui/counted';
import { Dialog } from '../../ui/Dialog';
import { Field, Form, textOf } from '../../ui/forms';
import { HostLink } from '../../ui/HostLink';
import { Page } from '../../ui/Page';
import { Pager, usePaging } from '../../ui/paging';
import { Empty, Loaded } from '../../ui/states';
import { moment } from '../../ui/time';
import { SanctionBadges, SanctionButtons } from './SanctionButtons';
import { RemoveMessage, RemoveSharedDeck, StandingView } from './sanctions';

const Queue = graphql(
  `
    query Reports($closed: Boolean, $after: String) {
      reports(closed: $closed, first: 20, after: $after) {
        nodes {
          id
          kind
          subjectId
          quote
          stillShown
          reason
          madeAt
          verdict
          earlierWarnings
          reporter {
            username
          }
          reported {
            ...StandingView
          }
        }
        pageInfo {
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [StandingView],
);
const Context = graphql(`
  query ReportContext($id: ID!) {
    reportContext(id: $id) {
      id
      text
      author {
        username
      }
    }
  }
`);
const Close = graphql(`
  mutation CloseReport($input: CloseReportInput!) {
    closeReport(input: $input)
  }
`);

type Report = ResultOf<typeof Queue>['reports']['nodes'][number];

const KINDS: Record<Schema<'ReportKind'>, string> = { HOST: 'Host', MESSAGE: 'Message', SHARED_DECK: 'Shared deck' };
const VERDICTS: Record<Schema<'Verdict'>, string> = { UPHELD: 'Upheld', DISMISSED: 'Dismissed' };
const CHANGES_QUEUE = { additionalTypenames: ['ReportConnection', 'ReportCount'] };

export function Reports(): ReactNode {
  const [shown, setShown] = useState('open');
  const paging = usePaging(shown);
  const [result, refresh] = useQuery({ query: Queue, variables: { closed: shown === 'closed', after: paging.after } });
  useRefresh(refresh, 30);
  const choice = (
    <select aria-label="Show" value={shown} onChange={({ target }) => setShown(target.value)}>
      <Options labels={{ open: 'Open', closed: 'Closed' }} />
    </select>
  );
  return (
    <Page title="Reports" narrow actions={choice}>
      <Loaded result={result}>
        {({ reports: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty>No report is {shown}.</Empty>}
            {nodes.map((report) => (
              <ReportCard key={report.id} report={report} />
            ))}
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ReportCard({ report }: { report: Report }): ReactNode {
  const { id, kind, subjectId, quote, stillShown, reason, madeAt, verdict, earlierWarnings, reporter, reported } =
    report;
  const client = useClient();
  const [dialog, setDialog] = useState<'context' | 'verdict'>();
  const close = (): void => setDialog(undefined);

  async function remove(): Promise<void> {
    if (kind === 'MESSAGE') dataOf(await client.mutation(RemoveMessage, { id: subjectId }, CHANGES_QUEUE));
    else dataOf(await client.mutation(RemoveSharedDeck, { id: subjectId }, CHANGES_QUEUE));
  }
  async function decide(fields: FormData): Promise<void> {
    const chosen = textOf(fields, 'verdict') as Schema<'Verdict'>;
    const input = { reportId: id, verdict: chosen, reason: textOf(fields, 'reason').trim() || null };
    dataOf(await client.mutation(Close, { input }, CHANGES_QUEUE));
    close();
  }

  return (
    <article className="panel stack" aria-label={`Report about ${reported.host.username}`}>
      <p className="row">
        <span className="badge">{KINDS[kind]}</span>
        <HostLink host={reported.host} />
        {earlierWarnings > 0 && <span className="badge warn">{counted(earlierWarnings, 'warning')}</span>}
        <SanctionBadges standing={reported} />
        {verdict && <span className="badge good">{VERDICTS[verdict]}</span>}
      </p>
      {quote !== null && (
        <blockquote className="written" dir="auto">
          {quote}
        </blockquote>
      )}
      {quote !== null && !stillShown && <small>It is no longer shown.</small>}
      <div>
        <small>
          Reported by <HostLink host={reporter} />, {moment(madeAt)}
        </small>
        <p className="written" dir="auto">
          {reason}
        </p>
      </div>
      <div className="row">
        {kind === 'MESSAGE' && !verdict && (
          <button className="small" onClick={() => setDialog('context')}>
            What came before
          </button>
        )}
        {kind === 'SHARED_DECK' && stillShown && <Link href={`/shared-decks/${subjectId}`}>See the deck</Link>}
        {stillShown && (
          <ConfirmButton small label="Remove" question={`Remove this ${KINDS[kind].toLowerCase()}?`} action={remove}>
            Nobody sees it any more, but in this report.
          </ConfirmButton>
        )}
        <SanctionButtons standing={reported} />
        {!verdict && (
          <button className="small primary" onClick={() => setDialog('verdict')}>
            Close report
          </button>
        )}
      </div>
      {dialog === 'context' && <MessagesBefore id={id} onClose={close} />}
      {dialog === 'verdict' && (
        <Dialog title="Close the report" onClose={close}>
          <Form submit="Close it" onSubmit={decide}>
            <Field label="Verdict" hint="By itself, neither does anything to the Host.">
              <select name="verdict">
                <Options labels={VERDICTS} />
              </select>
            </Field>
            <Field label="Reason" hint="For the audit log, if you wish.">
              <input name="reason" maxLength={500} />
            </Field>
          </Form>
        </Dialog>
      )}
    </article>
  );
}

function MessagesBefore({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [result] = useQuery({ query: Context, variables: { id } });
  return (
    <Dialog title="What came before" onClose={onClose}>
      <Loaded result={result}>
        {({ reportContext }) =>
          reportContext.length === 0 ? (
            <Empty>Nothing.</Empty>
          ) : (
            <ol className="list">
              {reportContext.map((message) => (
                <li key={message.id}>
                  <b>{message.author.username}</b>
                  <p className="written" dir="auto">
                    {message.text}
                  </p>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Dialog>
  );
}
