import { z } from 'zod';
import type { ModelSettings } from '../settings';
import { message } from './define';

/** Without `apiKey`, the stored key is used if the server is the stored one. */
const server = { baseUrl: z.string().min(1), apiKey: z.string().optional() };

export const modelMessages = {
  'model.list': message<{ models: { name: string; prices?: ModelSettings['prices'] }[] }>()(
    'Asks a server for its models.',
    server,
  ),
  'model.test': message<{ baseUrl: string; ms: number }>()(
    'Sends one small request, and gives the base URL that worked.',
    { ...server, name: z.string().min(1) },
  ),
  'model.builtIn': message<{ available: boolean }>()('Says whether the browser’s built-in model is ready.', {}),
};
