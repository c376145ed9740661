import type { ReactNode } from 'react';

interface Props {
  /** The route that the sections are under. */
  base: string;
  sections: readonly { path: string; label: string }[];
  current: string;
}

export function Pills({ base, sections, current }: Props): ReactNode {
  return (
    <nav className="pills" aria-label="Sections">
      {sections.map(({ path, label }) => (
        <a key={path} href={`#/${base}/${path}`} aria-current={path === current ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
