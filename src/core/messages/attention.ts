import type { RunSummary } from '../run/types';
import { message } from './define';

export const attentionMessages = {
  'attention.waiting': message<RunSummary[]>()('Lists the runs that wait for the user, the longest wait first.', {}),
};
