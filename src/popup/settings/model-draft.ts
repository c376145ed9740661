import { type Preset, presets } from '../../core/model/presets';
import type { ModelSettings } from '../../core/settings';

/** The model form as typed. It is kept while the popup is closed, as when the user goes to fetch a key. */
export interface ModelDraft {
  presetId: string;
  baseUrl: string;
  name: string;
  inputPrice: string;
  outputPrice: string;
  constrain: NonNullable<ModelSettings['constrain']>;
}

export const OTHER_SERVER = 'other';

export const priceFields = (prices: ModelSettings['prices']): Pick<ModelDraft, 'inputPrice' | 'outputPrice'> => ({
  inputPrice: String(prices?.input ?? ''),
  outputPrice: String(prices?.output ?? ''),
});

export const draftOfPreset = (preset: Preset | undefined): ModelDraft => ({
  presetId: preset?.id ?? OTHER_SERVER,
  baseUrl: preset?.baseUrl ?? '',
  name: preset?.model ?? '',
  constrain: 'auto',
  ...priceFields(undefined),
});

export function draftOfModel(model: ModelSettings | null): ModelDraft {
  if (!model) return draftOfPreset(presets[0]);
  const { baseUrl, name, prices, constrain = 'auto' } = model;
  const presetId = presets.find((preset) => preset.baseUrl === baseUrl)?.id ?? OTHER_SERVER;
  return { presetId, baseUrl, name, constrain, ...priceFields(prices) };
}

export function modelOfDraft({ baseUrl, name, constrain, inputPrice, outputPrice }: ModelDraft): ModelSettings {
  const prices = inputPrice || outputPrice ? { input: Number(inputPrice), output: Number(outputPrice) } : undefined;
  return { baseUrl, name, constrain, prices };
}
