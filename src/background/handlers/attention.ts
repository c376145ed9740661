import { waitsForUser } from '../../core/attention';
import type { attentionMessages } from '../../core/messages/attention';
import type { Handlers } from '../../core/messages/define';
import { unfinishedRuns } from '../storage/runs';

export const attentionHandlers: Handlers<typeof attentionMessages> = {
  'attention.waiting': async () =>
    (await unfinishedRuns()).filter(({ status }) => waitsForUser(status)).sort((a, b) => a.updatedAt - b.updatedAt),
};
