import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';

/** A link for `.tabs`, marked while its page or, unless `exact`, one below it is shown. */
export function NavLink({ href, exact, children }: { href: string; exact?: boolean; children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const current = path === href || (!exact && path.startsWith(`${href}/`));
  return (
    <Link href={href} aria-current={current ? 'page' : undefined}>
      {children}
    </Link>
  );
}
