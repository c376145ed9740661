import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';

interface ScreenProps {
  title: string;
  /** Makes the title visible, beside a link to this route. */
  back?: { path: string; label: string };
  /** Stays at the bottom, so that its buttons do not move from one step to the next. */
  dock?: ReactNode;
  children: ReactNode;
}

export function Screen({ title, back, dock, children }: ScreenProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The link that led here is gone, and the keyboard's place with it.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <main className="screen">
      <div className="scroller">
        <div className="content">
          {back && (
            <a className="back" href={`#/${back.path}`}>
              <ChevronLeft aria-hidden />
              {back.label}
            </a>
          )}
          <h1 ref={heading} tabIndex={-1} className={back ? undefined : 'screen-title'}>
            {title}
          </h1>
          {children}
        </div>
      </div>
      {dock && (
        <div className="dock">
          <div className="content">{dock}</div>
        </div>
      )}
    </main>
  );
}

export function Section(props: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="stack">
      <div className="row between">
        <h2 className="eyebrow">{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Empty(props: { icon: LucideIcon; title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <props.icon aria-hidden />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

/** Its content is rendered, and so fetched, only while it is open. */
export function Disclosure(props: { summary: ReactNode; className?: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className={props.className} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.summary}
        <ChevronRight aria-hidden className="chevron" />
      </summary>
      {open && <div className="stack disclosed">{props.children}</div>}
    </details>
  );
}
