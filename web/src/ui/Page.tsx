import { useId, type ReactNode } from 'react';
import { Title } from './Title';

interface Props {
  title: string;
  /** Buttons or links to set beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Names the tab and heads the page. */
export function Page({ title, actions, narrow, children }: Props & { narrow?: boolean }): ReactNode {
  return (
    <div className={narrow ? 'page narrow' : 'page'}>
      <Title>{title}</Title>
      <div className="row spread">
        <h1>{title}</h1>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, actions, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="panel stack" aria-labelledby={id}>
      <div className="row spread">
        <h2 id={id}>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
