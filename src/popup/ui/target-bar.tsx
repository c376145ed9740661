import { ArrowUpRight, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { clip } from '../../core/text';
import { dotted, hostOf } from '../format';
import { surface } from '../state/surface';
import { chooseTarget, showTab, useTarget, useWebTabs } from '../state/target';
import { Button } from './button';
import { Notice } from './notice';

/** Says which tab the full page acts on. The popup and the panel sit beside theirs. */
export function TargetBar(): ReactNode {
  const target = useTarget();
  const tabs = useWebTabs();
  if (surface !== 'page') return null;
  if (!target) return <Notice>Open the site that you want to work on in another tab, then come back here.</Notice>;
  return (
    <div className="row">
      <Globe aria-hidden className="muted" />
      <select
        aria-label="Tab to work in"
        className="target"
        value={target.id}
        onChange={(event) => chooseTarget(Number(event.target.value))}
      >
        {tabs.map(({ id, title, url }) => (
          <option key={id} value={id}>
            {dotted(clip(title, 60), hostOf(url))}
          </option>
        ))}
      </select>
      <Button icon={ArrowUpRight} onClick={() => showTab(target.id)}>
        Show tab
      </Button>
    </div>
  );
}
