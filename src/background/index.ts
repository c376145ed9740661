import { attendToUser } from './attention';
import { learnFromRuns } from './experience/store';
import { attentionHandlers } from './handlers/attention';
import { backupHandlers } from './handlers/backup';
import { experienceHandlers } from './handlers/experience';
import { modelHandlers } from './handlers/model';
import { pageHandlers } from './handlers/page';
import { runHandlers } from './handlers/run';
import { settingsHandlers } from './handlers/settings';
import { taskHandlers } from './handlers/task';
import { batchHandlers } from './handlers/task-batch';
import { taskEditHandlers } from './handlers/task-edit';
import { serveMessages } from './router';
import { superviseRuns } from './runner/lifecycle';
import { superviseTasks } from './tasks/supervise';

// Listeners wake the worker only if they are added before the first await.
const ready = superviseTasks(superviseRuns());
attendToUser();
learnFromRuns();
serveMessages(
  {
    ...attentionHandlers,
    ...backupHandlers,
    ...batchHandlers,
    ...experienceHandlers,
    ...modelHandlers,
    ...pageHandlers,
    ...runHandlers,
    ...settingsHandlers,
    ...taskEditHandlers,
    ...taskHandlers,
  },
  ready,
);
