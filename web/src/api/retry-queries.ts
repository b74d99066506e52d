import { mapExchange, type Client, type Exchange, type Operation } from 'urql';
import { isTransient } from './errors';

const RETRY_MILLISECONDS = 3000;

/** Asks again for what a page shows while the server cannot be reached, so that the error does not outlast its cause. */
export const retryQueries: Exchange = (input) => {
  const client: Client = input.client;
  const timers = new Map<number, ReturnType<typeof setTimeout>>();
  const cancel = ({ key }: Operation): void => {
    clearTimeout(timers.get(key));
    timers.delete(key);
  };
  return mapExchange({
    onOperation: cancel,
    onResult({ operation, error }) {
      if (operation.kind !== 'query' || !isTransient(error)) return;
      cancel(operation);
      timers.set(
        operation.key,
        setTimeout(() => client.reexecuteOperation(operation), RETRY_MILLISECONDS),
      );
    },
  })(input);
};
