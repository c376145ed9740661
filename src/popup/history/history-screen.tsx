import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWorker } from '../state/mirror';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { ConfirmButton } from '../ui/confirm-button';
import { Empty, Screen } from '../ui/layout';
import { ProblemNotice } from '../ui/notice';
import { Pager } from '../ui/pager';
import { RunList } from './run-list';

const PAGE = 25;

/** Past runs, a page at a time, so that a long history costs no more than a short one. */
export function HistoryScreen(): ReactNode {
  const [pageStarts, setPageStarts] = useState<number[]>([]);
  const { value, problem } = useWorker('run.list', { limit: PAGE, before: pageStarts.at(-1) });
  const clearing = useAttempt();
  const last = value?.runs.at(-1);

  async function clear(): Promise<void> {
    await send('run.delete', {});
    setPageStarts([]);
  }

  return (
    <Screen title="History">
      <ProblemNotice problem={problem ?? clearing.problem} />
      {value && !last && (
        <Empty icon={History} title="No runs yet">
          <p>
            Every run is listed here, with its steps and what it cost. <a href="#/run">Give an instruction</a> to begin.
          </p>
        </Empty>
      )}
      {last && <RunList runs={value?.runs ?? []} />}
      <Pager
        labels={['Newer', 'Older']}
        onBack={pageStarts.length > 0 ? () => setPageStarts(pageStarts.slice(0, -1)) : undefined}
        onNext={last && value?.more ? () => setPageStarts([...pageStarts, last.createdAt]) : undefined}
      />
      {last && (
        <div className="row between">
          <p className="hint">The latest 1,000 runs are kept.</p>
          <ConfirmButton
            label="Clear history"
            question="Delete all finished runs? Saved tasks stay."
            onConfirm={() => clearing.attempt(clear)}
          />
        </div>
      )}
    </Screen>
  );
}
