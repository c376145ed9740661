import { lazy, type ReactNode, Suspense } from 'react';
import { CopyButton } from '../ui/copy-button';

const Markdown = lazy(() => import('../ui/markdown'));

export function Answer({ text, evidence = [] }: { text: string; evidence?: string[] }): ReactNode {
  return (
    <section className="card stack tight" aria-label="Answer">
      <div className="row between">
        <h2 className="eyebrow">Answer</h2>
        <CopyButton text={() => text} />
      </div>
      <Suspense fallback={<p className="lines">{text}</p>}>
        <Markdown text={text} />
      </Suspense>
      {evidence.length > 0 && <h3 className="eyebrow spaced">Seen on the page</h3>}
      {[...new Set(evidence)].map((quote) => (
        <blockquote key={quote}>{quote}</blockquote>
      ))}
    </section>
  );
}
