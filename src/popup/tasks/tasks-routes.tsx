import type { ReactNode } from 'react';
import { BatchScreen } from './batch/batch-screen';
import { TaskScreen } from './task-screen';
import { TasksScreen } from './tasks-screen';

export default function TasksRoutes({ route: [taskId, section, batchId] }: { route: string[] }): ReactNode {
  if (!taskId) return <TasksScreen />;
  if (batchId) return <BatchScreen key={batchId} taskId={taskId} batchId={batchId} />;
  return <TaskScreen key={taskId} taskId={taskId} section={section} />;
}
