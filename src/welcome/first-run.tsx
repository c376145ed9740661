import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import browser from 'webextension-polyfill';
import { hasEnded } from '../core/run/types';
import { send } from '../popup/state/send';
import { openPanel } from '../popup/state/surface';
import { useAttempt } from '../popup/state/use-attempt';
import { Button } from '../popup/ui/button';
import { ProblemNotice } from '../popup/ui/notice';

const INSTRUCTION = 'Type "Leeds" into Town, then click Search';

async function startHere(): Promise<void> {
  await openPanel();
  const tabId = (await browser.tabs.getCurrent())?.id as number;
  const earlier = await send('run.forTab', { tabId });
  if (earlier && !hasEnded(earlier.status)) return;
  await send('run.start', { tabId, instruction: INSTRUCTION, approval: 'every-step' });
}

export function FirstRun(): ReactNode {
  const { attempt, problem } = useAttempt();
  return (
    <section className="stack first-run" aria-label="Your first run">
      <h2 className="eyebrow">Your first run needs no key</h2>
      <p className="instruction">{INSTRUCTION}</p>
      <p className="muted">Surefoot opens beside this page and outlines each step. Approve both, and it is done.</p>
      <Button tone="primary" icon={Play} onClick={() => attempt(startHere)}>
        Try it
      </Button>
      <ProblemNotice problem={problem && { ...problem, fix: undefined }} />
    </section>
  );
}
