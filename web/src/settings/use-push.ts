import { useClient, useQuery } from 'urql';
import { dataOf } from '../api/errors';
import { graphql, type ResultOf, type Schema } from '../api/graphql';

const PushSettings = graphql(`
  query PushSettings {
    pushSettings {
      serverKey
      endpoint
      kinds
    }
  }
`);
const Subscribe = graphql(`
  mutation SubscribeToPush($input: SubscribeToPushInput!) {
    subscribeToPush(input: $input) {
      endpoint
    }
  }
`);
const Unsubscribe = graphql(`
  mutation UnsubscribeFromPush {
    unsubscribeFromPush {
      endpoint
    }
  }
`);

export const CAN_PUSH = 'serviceWorker' in navigator && 'PushManager' in window;

interface Push {
  result: { data?: ResultOf<typeof PushSettings>['pushSettings']; error?: unknown };
  /** Whether the server will push to this browser, and the browser will show it. */
  isOn: boolean;
  turnOn: (kinds?: Schema<'NoticeKind'>[]) => Promise<void>;
  turnOff: () => Promise<unknown>;
}

export function usePush(): Push {
  const client = useClient();
  const [{ data, error }] = useQuery({ query: PushSettings });
  const settings = data?.pushSettings;
  return {
    result: { data: settings, error },
    isOn: CAN_PUSH && Boolean(settings?.endpoint) && Notification.permission === 'granted',
    async turnOn(kinds) {
      const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = await subscribe(settings?.serverKey ?? '');
      dataOf(await client.mutation(Subscribe, { input: { endpoint, p256dh, auth, kinds } }));
    },
    turnOff: async () => dataOf(await client.mutation(Unsubscribe, {})),
  };
}

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error("This browser blocks notifications from the site. Allow them in the browser's settings first.");
  }
  try {
    await navigator.serviceWorker.register('/service-worker.js');
    const { pushManager } = await navigator.serviceWorker.ready;
    const options = { userVisibleOnly: true, applicationServerKey };
    const subscription = await pushManager.subscribe(options).catch(async () => {
      // One that was made for another server's key stands in the way.
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(options);
    });
    return subscription.toJSON();
  } catch (cause) {
    throw new Error('This browser could not reach its push service. A private window has none.', { cause });
  }
}
