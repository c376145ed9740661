import { Mountain } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../popup/ui/button';
import { TextField } from '../popup/ui/fields';

const WALKS = [
  ['Riverside loop', '5 km, easy'],
  ['Old quarry and woods', '9 km, some climbing'],
  ['The long ridge', '16 km, hard'],
];

/** Something harmless to act on. */
export function SampleForm(): ReactNode {
  const [searched, setSearched] = useState<string>();
  const town = useRef<HTMLInputElement>(null);
  const search = (): void => setSearched(town.current?.value.trim());
  return (
    <section className="card stack sample" aria-label="Sample site">
      <h2 className="row">
        <Mountain aria-hidden className="muted" />
        Find a walk (sample)
      </h2>
      {/* Not a form, whose action would be this page: a run opens no address but a web one. */}
      <search className="row bottom">
        <TextField
          label="Town"
          ref={town}
          onInput={() => setSearched(undefined)}
          onKeyDown={({ key }) => key === 'Enter' && search()}
        />
        <Button onClick={search}>Search</Button>
      </search>
      <div className="stack" role="status">
        {searched ? (
          <>
            <h3>
              {WALKS.length} walks near {searched}
            </h3>
            <ul className="list">
              {WALKS.map(([name, details]) => (
                <li key={name} className="item">
                  <span className="grow strong">{name}</span>
                  <span className="hint">{details}</span>
                </li>
              ))}
            </ul>
          </>
        ) : (
          <p className="hint">Give a town to see its walks.</p>
        )}
      </div>
    </section>
  );
}
