import { lazy, type ReactNode, Suspense } from 'react';
import { Header } from './header';
import { HistoryScreen } from './history/history-screen';
import { PastRunScreen } from './history/past-run-screen';
import { RunScreen } from './run/run-screen';
import { useRoute } from './state/route';

// The popup loads afresh after every click on the page, so what a run does not need is loaded on demand.
const ActionsScreen = lazy(() => import('./actions/actions-screen'));
const TasksRoutes = lazy(() => import('./tasks/tasks-routes'));
const SettingsScreen = lazy(() => import('./settings/settings-screen'));

function screenFor([screen, ...rest]: string[]): ReactNode {
  const [runId] = rest;
  switch (screen) {
    case 'actions':
      return <ActionsScreen />;
    case 'tasks':
      return <TasksRoutes route={rest} />;
    case 'history':
      return runId ? <PastRunScreen key={runId} runId={runId} /> : <HistoryScreen />;
    case 'settings':
      return <SettingsScreen route={rest} />;
    default:
      return <RunScreen />;
  }
}

export function App(): ReactNode {
  const route = useRoute();
  return (
    <div className="app">
      <Header current={route[0] ?? 'run'} />
      <Suspense>{screenFor(route)}</Suspense>
    </div>
  );
}
