import type { ReactNode } from 'react';
import { isTransient, messageOf } from '../api/errors';

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading
    </p>
  );
}

/** Shows nothing while there is no error. */
export function ErrorNote({ error }: { error: unknown }): ReactNode {
  return error ? (
    <p className="note bad" role="alert">
      {messageOf(error)}
    </p>
  ) : null;
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

interface LoadedProps<Data> {
  result: { data?: Data | null; error?: unknown };
  children: (data: Data) => ReactNode;
}

/** A query's data, its error, or a sign of waiting. */
export function Loaded<Data>({ result: { data, error }, children }: LoadedProps<Data>): ReactNode {
  if (error && !(data && isTransient(error))) return <ErrorNote error={error} />;
  return data ? children(data) : <Loading />;
}
