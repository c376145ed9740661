import { z } from 'zod';
import type { ModelSettings } from '../settings';
import { jsonOf, ServerError } from './completion';

export type ListedModel = Pick<ModelSettings, 'name' | 'prices'>;

/** OpenRouter gives dollars a token as text, and -1 when the price varies. */
const perMillion = z.coerce
  .number()
  .min(0)
  .transform((price) => Number((price * 1e6).toPrecision(6)));

const entries = z.array(
  z.object({
    id: z.string(),
    pricing: z.object({ prompt: perMillion, completion: perMillion }).optional().catch(undefined),
  }),
);
/** Ollama gives `null` until a model has been pulled. */
const listing = z.union([entries, z.object({ data: entries.nullable() }).transform(({ data }) => data ?? [])]);

/** Reads the body of `GET /models`. */
export function modelsIn(body: string): ListedModel[] {
  const models = listing.safeParse(jsonOf(body)).data;
  if (!models) throw new ServerError(200, body);
  return models
    .map(({ id, pricing }) => ({
      name: id.replace(/^models\/(?=gem)/, ''),
      ...(pricing && { prices: { input: pricing.prompt, output: pricing.completion } }),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
