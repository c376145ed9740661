import { type ReactNode, useEffect } from 'react';
import { hasEnded } from '../../core/run/types';
import { useWorker } from '../state/mirror';
import { useTarget } from '../state/target';
import { Screen } from '../ui/layout';
import { Notice, ProblemNotice } from '../ui/notice';
import { TargetBar } from '../ui/target-bar';
import { Composer } from './composer';
import { OtherRuns } from './other-runs';
import { RunDock } from './run-dock';
import { RunView } from './run-view';
import { dismissRun, openSettingsIfModelNeeded, useDismissedRunId } from './start';
import { StartHints } from './start-hints';

/** The run in the target tab, and the box that starts the next one. */
export function RunScreen(): ReactNode {
  const target = useTarget();
  const { value: latest, problem } = useWorker('run.forTab', target && { tabId: target.id });
  const { value: recording } = useWorker('recording.get', {});
  const dismissedRunId = useDismissedRunId();
  const run = latest && latest.id !== dismissedRunId ? latest : undefined;
  const loading = target !== undefined && latest === undefined && !problem;

  useEffect(() => {
    if (run) openSettingsIfModelNeeded(run);
  }, [run]);

  const dock = run && !hasEnded(run.status) ? <RunDock run={run} /> : <Composer previous={run} />;
  return (
    <Screen title="Agent" dock={!loading && dock}>
      <TargetBar />
      <ProblemNotice problem={problem} />
      {recording && (
        <Notice>
          <p>
            Your actions are being recorded. <a href="#/tasks">Finish the recording</a>
          </p>
        </Notice>
      )}
      <OtherRuns exceptRunId={latest?.id} />
      {run ? <RunView key={run.id} run={run} onDismiss={() => dismissRun(run.id)} /> : !loading && <StartHints />}
    </Screen>
  );
}
