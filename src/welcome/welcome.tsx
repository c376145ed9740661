import { Bookmark, Pin, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import logo from '../popup/icons/icon.svg';
import { FirstRun } from './first-run';
import { SampleForm } from './sample-form';

export function Welcome(): ReactNode {
  return (
    <main className="welcome">
      <header className="stack">
        <p className="brand">
          <img src={logo} alt="" width={32} height={32} />
          Surefoot
        </p>
        <h1>Say what you want done. See each step first.</h1>
      </header>
      <div className="halves">
        <FirstRun />
        <SampleForm />
      </div>
      <section className="stack">
        <h2 className="eyebrow">After that</h2>
        <ul className="next">
          <li>
            <Pin aria-hidden />
            <h3>Use it on any site</h3>
            <p>
              Pin Surefoot from the browser’s extensions menu, or right-click a page. It reads only tabs you ask about.
            </p>
          </li>
          <li>
            <Bookmark aria-hidden />
            <h3>Replay what worked</h3>
            <p>Save a finished run as a task. Replays call no model, and find their way after a site changes.</p>
          </li>
          <li>
            <Sparkles aria-hidden />
            <h3>Give it whole goals</h3>
            <p>
              <a href="../popup/options.html">Connect a model</a>, hosted or on this computer, and it plans the steps
              itself.
            </p>
          </li>
        </ul>
      </section>
    </main>
  );
}
