import { expect, test } from 'vitest';
import { inputScenes } from './input-scenes';
import { pointerScenes } from './pointer-scenes';
import { setStage } from './stage';
import { waitingScenes } from './waiting-scenes';

const { play, open, run, extension } = setStage({ hidden: true });
const scenes = { ...pointerScenes, ...inputScenes, ...waitingScenes };

test.for(
  process.env.ALL
    ? Object.keys(scenes)
    : [
        'a click that the page checks for trust',
        'a form far down in a scaled cross-origin frame',
        'an endless list',
        'an autocomplete that asks a server',
        'a chain of animation frames',
        'a transition',
      ],
)('in a hidden tab: %s', (name) => play(scenes[name]));

test('a tab that the page opens does not take the user from theirs', async () => {
  const { api } = extension();
  const [front] = await api('tabs.query', { active: true });
  const tab = await open({ html: '<a href="{other}/frame" target=_blank>Invoice</a>', frame: 'Total: 12' });
  expect(await tab.page.evaluate('document.hidden')).toBe(true);
  const ended = await run(tab, `click(@{Invoice}); remember('page', read())`);
  expect(ended.facts.page).toContain('Total: 12');
  expect(await api('tabs.query', { active: true })).toMatchObject([{ id: front.id }]);
});
