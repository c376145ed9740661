import type { ReactNode } from 'react';
import { useWorker } from '../state/mirror';
import { Screen } from '../ui/layout';
import { ProblemNotice } from '../ui/notice';
import { Pills } from '../ui/pills';
import { BatchSection } from './batch/batch-section';
import { EditorSection } from './editor/editor-section';
import { ExportSection } from './export-section';
import { ReplaySection } from './replay-section';
import { ScheduleSection } from './schedule-section';

const SECTIONS = [
  { path: 'replay', label: 'Overview', View: ReplaySection },
  { path: 'steps', label: 'Steps', View: EditorSection },
  { path: 'batch', label: 'Batch', View: BatchSection },
  { path: 'schedule', label: 'Schedule', View: ScheduleSection },
  { path: 'export', label: 'Export', View: ExportSection },
] as const;

export function TaskScreen({ taskId, section }: { taskId: string; section?: string }): ReactNode {
  const { value: task, problem } = useWorker('task.get', { taskId });
  const current = SECTIONS.find(({ path }) => path === section) ?? SECTIONS[0];
  return (
    <Screen title={task?.name ?? 'Task'} back={{ path: 'tasks', label: 'All tasks' }}>
      <ProblemNotice problem={problem} />
      {task && <Pills base={`tasks/${taskId}`} sections={SECTIONS} current={current.path} />}
      {task && <current.View task={task} />}
    </Screen>
  );
}
