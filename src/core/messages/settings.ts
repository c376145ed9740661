import { z } from 'zod';
import { modelSchema, type Settings, settingsSchema } from '../settings';
import { message } from './define';

export interface SecretEntry {
  name: string;
  site: string;
}

export const settingsMessages = {
  'settings.get': message<Settings & { hasApiKey: boolean }>()(
    'Gives the settings. The API key is never returned.',
    {},
  ),
  'settings.update': message()(
    'Changes the given settings. Without `apiKey`, the stored key is kept only if the server is the same; `""` removes it.',
    { ...settingsSchema.partial().shape, model: modelSchema.extend({ apiKey: z.string().optional() }).nullish() },
  ),
  'secret.list': message<SecretEntry[]>()('Lists the names and sites of the secrets, never their values.', {}),
  'secret.set': message()('Stores a secret for one site. Programs type it as `{{secret:NAME}}`.', {
    name: z.string().regex(/^[\w-]{1,40}$/, 'Use up to 40 letters, digits, - or _ for the name.'),
    site: z.string().min(1),
    value: z.string().min(1),
  }),
  'secret.delete': message()('Deletes a secret.', { name: z.string() }),
};
