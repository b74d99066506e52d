import { useState, type ReactNode } from 'react';
import { Choices, chosen } from '../ui/Choices';
import { ActionButton } from '../ui/forms';
import { Panel } from '../ui/Page';
import { ReportingForm } from '../ui/ReportingForm';
import { Loaded } from '../ui/states';
import { NOTICE_KINDS } from './notice-kinds';
import { CAN_PUSH, usePush } from './use-push';

const DECLINED = 'system.push-declined';

export function Push(): ReactNode {
  const { result, isOn, turnOn, turnOff } = usePush();
  if (!CAN_PUSH) {
    return (
      <Panel title="This device">
        <p>
          {isSecureContext
            ? 'This browser cannot show notifications. On an iPhone or iPad, choose Share and then Add to Home Screen, and open the site from there.'
            : 'Notifications need a server that is reached by https.'}
        </p>
      </Panel>
    );
  }
  return (
    <Panel title="This device" actions={isOn && <ActionButton action={turnOff}>Stop notifications</ActionButton>}>
      <Loaded result={result}>
        {({ kinds }) =>
          isOn ? (
            <ReportingForm
              submit="Save notifications"
              onSubmit={(fields) => turnOn(chosen(fields, 'kinds', NOTICE_KINDS))}
            >
              <Choices legend="Notify this device when" name="kinds" labels={NOTICE_KINDS} initial={kinds} />
            </ReportingForm>
          ) : (
            <div className="row spread">
              <p>Hear of your move here, with the site closed.</p>
              <ActionButton className="primary" action={() => turnOn()}>
                Notify me
              </ActionButton>
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** For a Host who waits for an opponent, until they have said yes or no on this device. */
export function PushOffer(): ReactNode {
  const { result, isOn, turnOn } = usePush();
  const [declined, setDeclined] = useState(() => localStorage.getItem(DECLINED) !== null);
  if (!CAN_PUSH || !result.data || isOn || declined || Notification.permission === 'denied') return null;

  function decline(): void {
    localStorage.setItem(DECLINED, 'true');
    setDeclined(true);
  }
  return (
    <div className="note row">
      This device can tell you when it is your move.
      <ActionButton className="small" action={() => turnOn()}>
        Notify me
      </ActionButton>
      <button className="quiet small" onClick={decline}>
        No thanks
      </button>
    </div>
  );
}
