import { Component, type ReactNode } from 'react';
import { Page } from '../ui/Page';

/** The error boundary, for a page that threw or whose script is gone because the server was upgraded. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Page title="This page has crashed" narrow>
        <p>Your matches are safe on the server.</p>
        <p>
          <button onClick={() => location.reload()}>Reload</button>
        </p>
      </Page>
    );
  }
}
