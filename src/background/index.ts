import { modelHandlers } from './handlers/model';
import { pageHandlers } from './handlers/page';
import { settingsHandlers } from './handlers/settings';
import { serveMessages } from './router';

serveMessages(
  {
    ...modelHandlers,
    ...pageHandlers,
    ...settingsHandlers,
  },
  Promise.resolve(),
);
