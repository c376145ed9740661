import { Mountain } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../popup/ui/button';
import { TextField } from '../popup/ui/fields';
import { Form } from '../popup/ui/form';

const WALKS = [
  ['Riverside loop', '5 km, easy'],
  ['Old quarry and woods', '9 km, some climbing'],
  ['The long ridge', '16 km, hard'],
];

/** Something harmless to act on. */
export function SampleForm(): ReactNode {
  const [searched, setSearched] = useState<string>();
  return (
    <section className="card stack sample" aria-label="Sample site">
      <h2 className="row">
        <Mountain aria-hidden className="muted" />
        Find a walk <span className="tag">Sample</span>
      </h2>
      <Form className="row nowrap bottom" onSubmit={({ town }) => setSearched(town?.trim())}>
        <TextField label="Town" name="town" required onInput={() => setSearched(undefined)} />
        <Button type="submit">Search</Button>
      </Form>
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
          <p className="hint">Results appear here.</p>
        )}
      </div>
    </section>
  );
}
