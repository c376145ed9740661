import { CornerDownLeft, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { setDraft } from '../state/draft';
import { useWorker } from '../state/mirror';
import { Empty, Section } from '../ui/layout';
import { INSTRUCTION_BOX } from './composer';

const LITERAL_EXAMPLES = ['Type "maps" into Search, then press Enter', 'Click Sign in', 'Go to wikipedia.org'];
const GOAL_EXAMPLES = [
  'Summarize this page in three points',
  'Collect the items listed here into a table',
  'Find how to contact this site’s support',
];

function fillBox(example: string): void {
  setDraft(example);
  document.getElementById(INSTRUCTION_BOX)?.focus();
}

/** What a tab with no run shows. */
export function StartHints(): ReactNode {
  const { value: settings } = useWorker('settings.get', {});
  if (!settings) return null;
  const { model } = settings;
  return (
    <>
      <Empty icon={Footprints} title="Say what you want done">
        <p>Surefoot shows each step on the page before it acts, and you can save what worked.</p>
      </Empty>
      <Section title="For example">
        <ul className="list">
          {(model ? GOAL_EXAMPLES : LITERAL_EXAMPLES).map((example) => (
            <li key={example}>
              <button type="button" className="item" onClick={() => fillBox(example)}>
                <span className="grow">{example}</span>
                <CornerDownLeft aria-hidden className="muted" />
              </button>
            </li>
          ))}
        </ul>
        <p className="hint">
          {model ? `Planning with ${model.name}. ` : 'Steps like these need no key. For open-ended goals, '}
          <a href="#/settings/model">{model ? 'Change the model' : 'connect a model'}</a>.
        </p>
      </Section>
    </>
  );
}
