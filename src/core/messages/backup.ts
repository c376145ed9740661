import { z } from 'zod';
import { message } from './define';

export interface Restored {
  tasks: number;
  runs: number;
  episodes: number;
  /** What the user should know of the result, such as which model server is now in use. */
  notes: string[];
}

export const backupMessages = {
  'backup.export': message<{ text: string; fileName: string; notes: string[] }>()(
    'Writes settings, tasks, history and experience as one file, without secrets or the API key.',
    {},
  ),
  'backup.restore': message<Restored>()(
    'Adds the tasks, runs and experience from the text of a backup, and takes over its settings.',
    { text: z.string() },
  ),
};
