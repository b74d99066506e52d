import './lobby.css';
import type { ReactNode } from 'react';
import { useMe } from '../api/me';
import { Inbox } from './Inbox';
import { Welcome } from './Welcome';

export default function HomePage(): ReactNode {
  return useMe() ? <Inbox /> : <Welcome />;
}
