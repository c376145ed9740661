import type { Browser } from 'puppeteer-core';
import type { Fields, MessageType, Reply, Value } from '../../src/core/messages';
import { normalizeBaseUrl } from '../../src/core/model/base-url';
import { presets } from '../../src/core/model/presets';

/** Hands the OPENAI_* variables to the running extension, so that no key is ever in the build. Says what it did. */
export async function configureModel(browser: Browser, extensionId: string): Promise<string> {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: givenUrl, OPENAI_MODEL: givenName } = process.env;
  if (!apiKey && !givenUrl && !givenName) return 'as in Settings. Literal steps and saved tasks need none.';

  const page = await browser.newPage({ background: true });
  async function send<Type extends MessageType>(type: Type, fields: Fields<Type>): Promise<Value<Type>> {
    const message: object = { type, ...fields };
    const reply: Reply<Type> = await page.evaluate((sent) => chrome.runtime.sendMessage(sent), message);
    if (!reply.ok) throw new Error(reply.error.message);
    return reply.value;
  }

  try {
    await page.goto(`chrome-extension://${extensionId}/manifest.json`);
    const baseUrl = normalizeBaseUrl(givenUrl || 'api.openai.com');
    const name =
      givenName ||
      presets.find((preset) => preset.baseUrl === baseUrl)?.model ||
      (await send('model.list', { baseUrl, apiKey })).models[0]?.name;
    if (!name) throw new Error('The server lists no model. Set OPENAI_MODEL.');
    await send('settings.update', { model: { baseUrl, name, apiKey } });
    return `${name} at ${baseUrl}`;
  } catch (error) {
    return `the OPENAI_* variables were not used. ${error instanceof Error ? error.message : error}`;
  } finally {
    await page.close();
  }
}
