import { useState, type ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../api/graphql';
import { Field } from '../ui/forms';
import { HostLink } from '../ui/HostLink';
import { Panel } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { useDebounced } from '../ui/use-debounced';

const SearchHosts = graphql(`
  query SearchHosts($text: String!) {
    searchHosts(text: $text) {
      id
      username
    }
  }
`);

export function HostSearch(): ReactNode {
  const [typed, setTyped] = useState('');
  const text = useDebounced(typed.trim());
  const [result] = useQuery({ query: SearchHosts, variables: { text }, pause: text === '' });
  return (
    <Panel title="Find a Host">
      <Field label="Part of a name">
        <input type="search" maxLength={100} autoCapitalize="none" onChange={({ target }) => setTyped(target.value)} />
      </Field>
      {text !== '' && (
        <Loaded result={result}>
          {({ searchHosts: hosts }) =>
            hosts.length === 0 ? (
              <Empty>No name contains that.</Empty>
            ) : (
              <ul className="list">
                {hosts.map((host) => (
                  <li key={host.id}>
                    <HostLink host={host} />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}
