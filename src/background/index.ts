import { modelHandlers } from './handlers/model';
import { settingsHandlers } from './handlers/settings';
import { serveMessages } from './router';

serveMessages(
  {
    ...modelHandlers,
    ...settingsHandlers,
  },
  Promise.resolve(),
);
