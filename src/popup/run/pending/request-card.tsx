import { type ReactNode, useId } from 'react';

/** Never out of a field that the user is writing in. */
function takeIdleFocus(card: HTMLElement | null): void {
  if (!document.activeElement?.matches('input, textarea')) card?.focus();
}

/**
 * Frames what a run waits for. The frame takes the focus and its buttons do not, so that a key meant for the page
 * decides nothing when the popup comes back.
 */
export function RequestCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <section className="stack request" aria-labelledby={titleId} tabIndex={-1} ref={takeIdleFocus}>
      <h2 id={titleId} className="lines">
        {title}
      </h2>
      {children}
    </section>
  );
}
