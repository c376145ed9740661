import { useEffect, useState } from 'react';
import browser from 'webextension-polyfill';
import type { Value } from '../../core/messages';
import type { ModelSettings } from '../../core/settings';
import { count, duration } from '../format';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { draftOfModel, type ModelDraft, modelOfDraft, priceFields } from './model-draft';

const DRAFT_KEY = 'modelDraft';

/** The model form's state and its requests. No server is contacted until the user presses a button. */
export function useModelForm(saved: ModelSettings | null) {
  const [draft, setDraft] = useState(() => draftOfModel(saved));
  const [apiKey, setApiKey] = useState('');
  const [models, setModels] = useState<Value<'model.list'>['models']>([]);
  const [success, setSuccess] = useState<string>();
  const { attempt, busy, problem } = useAttempt();
  // An empty field keeps the stored key.
  const server = { baseUrl: draft.baseUrl, apiKey: apiKey.trim() || undefined };

  useEffect(() => {
    void browser.storage.session.get(DRAFT_KEY).then(({ [DRAFT_KEY]: kept }) => kept && setDraft(kept as ModelDraft));
  }, []);

  function edit(change: Partial<ModelDraft>): void {
    const listed = models.find(({ name }) => name === change.name);
    const edited = { ...draft, ...change, ...(listed?.prices && priceFields(listed.prices)) };
    if (change.baseUrl !== undefined) setModels([]);
    // A key that was typed for one provider must not go to the next.
    if (change.presetId !== undefined) setApiKey('');
    setDraft(edited);
    setSuccess(undefined);
    void browser.storage.session.set({ [DRAFT_KEY]: edited });
  }

  async function store(model: ModelSettings | null): Promise<void> {
    await send('settings.update', { model: model && { ...model, apiKey: server.apiKey } });
    await browser.storage.session.remove(DRAFT_KEY);
    setDraft(draftOfModel((await send('settings.get', {})).model));
    setApiKey('');
  }

  const reporting = (work: () => Promise<string>) => (): void =>
    attempt(async () => {
      setSuccess(undefined);
      setSuccess(await work());
    });

  return {
    draft,
    apiKey,
    models,
    success,
    busy,
    problem,
    edit,
    setApiKey,
    list: reporting(async () => {
      const listed = (await send('model.list', server)).models;
      setModels(listed);
      if (!draft.name && listed[0]) edit({ name: listed[0].name });
      return `The server lists ${count(listed.length, 'model')}.`;
    }),
    test: reporting(async () => {
      const { baseUrl, ms } = await send('model.test', { ...server, name: draft.name });
      await store({ ...modelOfDraft(draft), baseUrl });
      return `Connected and saved. ${draft.name} answered in ${duration(ms)}.`;
    }),
    save: reporting(async () => {
      await store(modelOfDraft(draft));
      return 'Saved.';
    }),
    disconnect: reporting(async () => {
      await store(null);
      return 'The model and its key are removed.';
    }),
  };
}

export type ModelForm = ReturnType<typeof useModelForm>;
