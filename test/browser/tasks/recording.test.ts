import { expect, test } from 'vitest';
import { orders, ROWS, useTasks } from './desk';

const rig = useTasks();

test('what the user does across pages and frames becomes a task, with the password as a secret', async () => {
  const pages = {
    '/': `<form method="post" action="/home"><label>User <input name="user"></label>
      <label>Password <input name="password" type="password"></label><button>Sign in</button></form>`,
    '/home': () =>
      `<h1>Home</h1><p>Welcome back.</p><iframe src="${site.at('forms', '/form')}" width="600" height="300"></iframe>`,
    '/form': `<form method="post" action="/orders"><label>Team <select name="team"><option>Sales<option>Billing</select></label>
      <label><input type="checkbox" name="open"> Open only</label><label>Customer <input name="who"></label><button>Show</button></form>`,
    '/orders': orders(ROWS),
  };
  const site = await rig.site(pages);
  const { page, tabId } = site;
  const frame = page.frameLocator('iframe');
  // People take a moment over a new page, and the recorder has to reach it first.
  const settled = async (locator) => {
    await locator.waitFor();
    await rig.send('recording.get');
    await rig.send('page.observe', { tabId });
  };

  await rig.send('recording.start', { tabId });
  await page.getByLabel('User').click();
  await page.keyboard.type('ann');
  await page.keyboard.press('Tab');
  await page.keyboard.type('correct horse');
  await page.keyboard.press('Enter');
  await settled(frame.getByLabel('Team'));
  await page.getByText('Welcome back.').click();
  await frame.getByLabel('Team').press('B');
  await frame.getByText('Open only').click();
  await frame.getByLabel('Customer').fill('Bob Ray');
  await frame.getByRole('button').click();
  await settled(frame.getByRole('table'));
  await frame.getByRole('button').nth(1).press('Enter');
  await settled(frame.getByText('Thank you'));
  const { taskId } = await rig.send('recording.save', { name: 'Refund' });

  const task = await rig.send('task.get', { taskId });
  expect(task.steps.map((step) => [step.do, ...step.values].join(' '))).toEqual([
    'type {user}',
    'type {{secret:shop-test-password}}',
    'press Enter',
    'select {team}',
    'check true',
    'type {customer}',
    'click',
    'click',
  ]);
  expect(JSON.stringify([task, await rig.send('task.export', { taskId })])).not.toContain('horse');

  site.posts.length = 0;
  const run = await rig.follow(await rig.replay(site, taskId, { Customer: 'Cy Dunn' }));
  expect(run.message).toBeUndefined();
  expect(site.posts).toEqual(['user=ann&password=correct+horse', 'team=Billing&open=on&who=Cy+Dunn', 'order=1043']);
  await rig.send('secret.delete', { name: 'shop-test-password' });
  await expect(rig.replay(site, taskId)).rejects.toMatchObject({ code: 'secret-missing' });
});

test('a recording follows a new tab, outlives the worker, and ignores the page’s own events', async () => {
  const site = await rig.site({
    '/': '<a href="/next" target="_blank">Open report</a><button id="b" type="button">Decoy</button>',
    '/next': '<h1>Report</h1><label>Note <textarea></textarea></label>',
  });
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.evaluate(() => {
    for (const type of ['pointerdown', 'pointerup']) b.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  });
  const [opened] = await Promise.all([rig.extension.context.waitForEvent('page'), site.page.getByRole('link').click()]);
  await opened.getByLabel('Note').waitFor();
  await expect.poll(async () => (await rig.send('recording.get')).tabId).not.toBe(site.tabId);
  await rig.extension.stopWorker();
  await rig.send('page.observe', { tabId: (await rig.send('recording.get')).tabId });
  await opened.getByLabel('Note').pressSequentially('a\nb');
  await expect
    .poll(async () => (await rig.send('recording.get')).steps)
    .toEqual(['Click “Open report”', 'Type “a\nb” into “Note”']);

  const { taskId } = await rig.send('recording.save', { name: 'Report' });
  const run = await rig.follow(await rig.replay(site, taskId));
  expect(run).toMatchObject({ status: 'succeeded', url: site.at('shop', '/next') });
  expect(await rig.extension.context.pages().at(-1).getByLabel('Note').inputValue()).toBe('a\nb');
});
