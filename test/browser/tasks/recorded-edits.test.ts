import { expect, test } from 'vitest';
import { useTasks } from './desk';

const rig = useTasks();

const BULLETS = `const box = document.querySelector('textarea'); box.focus();
  document.execCommand('insertText', false, box.value.slice(box.selectionStart, box.selectionEnd).replace(/^/gm, '* '))`;
const BOLD = `if (event.ctrlKey && event.key === 'b') { event.preventDefault();
  document.execCommand('insertText', false, '**' + value.slice(selectionStart, selectionEnd) + '**') }`;
const SIGN = `document.querySelector('textarea').value += '~~~'`;
const editor = (
  text,
) => `<form method="post" action="/save"><textarea name="text" aria-label="Text" onkeydown="${BOLD}">${text}</textarea>
  <button type="button" onclick="${BULLETS}">List</button><button type="button" onclick="${SIGN}">Sign</button><button>Save</button></form>`;
const richEditor = (text) => `<form method="post" action="/save" onsubmit="text.value = rich.innerHTML">
  <div id="rich" contenteditable role="textbox" aria-label="Text" style="min-height: 4em">${text}</div>
  <input type="hidden" name="text"><button>Save</button></form>`;

const line = (text) =>
  `<form method="post" action="/save"><input name="text" aria-label="Text" value="${text}"><button>Save</button></form>`;

/** Records `act` on one text, and replays it on another. Gives the parameters' defaults, and what was saved. */
async function replayedOn([recorded, present], act, params = {}, form = editor) {
  let text = recorded;
  const site = await rig.site({ '/': () => form(text) });
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.getByLabel('Text').click();
  const press = async (...keys) => {
    for (const key of keys) await site.page.keyboard.press(key);
  };
  await act({ press, write: (typed) => site.page.keyboard.type(typed), page: site.page });
  await site.page.getByRole('button', { name: 'Save' }).click();
  await site.page.getByText('Thank you').waitFor();
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  [text, site.posts.length] = [present, 0];
  await rig.follow(await rig.replay(site, taskId, params));
  const { parameters } = await rig.send('task.get', { taskId });
  const saved = site.posts.map((post) => new URLSearchParams(post).get('text').replaceAll('\r', ''));
  return [parameters.map((each) => each.default), saved];
}

test('an added line is added to the next record’s own text, also after a correction', async () => {
  const act = async ({ press, write, page }) => {
    await press('Control+End', 'Enter');
    await write('Waterr');
    await page.locator('body').click();
    await page.getByLabel('Text').click();
    await press('Control+End', 'Backspace');
  };
  const outcome = await replayedOn(['Likes sun.', 'Likes shade.'], act, { text: 'Prune' });
  expect(outcome).toEqual([['Water'], ['Likes shade.\nPrune']]);
});

test.each([
  ['Dill. Sow it in May and thin it out.', ['Dill. Sow it in June and thin it out.']],
  ['Dill needs no sowing.', []],
])('an amended passage is amended in “%s”, or nothing is saved', async (present, saved) => {
  const act = async ({ press, write }) => {
    await press('Control+End', ...Array(17).fill('ArrowLeft'), 'Backspace', 'Backspace', 'Backspace');
    await write('June');
  };
  expect((await replayedOn(['Basil. Sow it in May and thin it out.', present], act))[1]).toEqual(saved);
});

test('a line that was added to an empty text is added to the next one', async () => {
  const act = ({ press, write }) => press('Enter').then(() => write('Water'));
  expect(await replayedOn(['', 'Likes shade.'], act, { text: 'Prune' })).toEqual([['Water'], ['Likes shade.\nPrune']]);
});

test('one’s own text that is mended after a preview is one parameter', async () => {
  const form = (text) =>
    editor(text).replace('<button>', `<button type="button" onclick="after(text.value)">Preview</button><button>`);
  const act = async ({ press, write, page }) => {
    await write('Sow it in Mayy');
    await page.getByText('Preview').click();
    await page.getByLabel('Text').click();
    await press('Control+End', 'Backspace');
  };
  expect(await replayedOn(['', ''], act, { text: 'Prune' }, form)).toEqual([['Sow it in May'], ['Prune']]);
});

test('typing into a field that is still sliding in belongs to that field', async () => {
  const form = (text) => `<div ondragover="event.preventDefault()" ondrop="event.preventDefault()">Notes
    ${line(text).replace('<input', '<input style="position: relative"')}</div>
    <button onclick="this.after('Draft'); document.forms[0].text.style.left = '-9999px'; document.forms[0].text.focus();
      setTimeout(() => { document.forms[0].text.style.left = 0 }, 500)">New</button>`;
  const act = async ({ page }) => {
    await page.getByText('New').click();
    await page.keyboard.type('Water', { delay: 250 });
  };
  expect(await replayedOn(['', ''], act, { text: 'Prune' }, form)).toEqual([['Water'], ['Prune']]);
});

test('a key that was taken back leaves the next record’s text alone', async () => {
  const outcome = await replayedOn(['Likes sun.', 'Likes shade.'], ({ press }) => press('x', 'Backspace'));
  expect(outcome).toEqual([[], ['Likes shade.']]);
});

test('a text that was selected and typed over is replaced whole', async () => {
  const act = ({ page }) => page.getByLabel('Text').fill('Likes sun. And rain.');
  expect(await replayedOn(['Likes sun.', 'Likes shade.'], act, { text: 'Gone' })).toEqual([
    ['Likes sun. And rain.'],
    ['Gone'],
  ]);
});

test.each([
  ['End', ' [seen]', '[seen]', 'Gate sticks Late'],
  ['End', ', ola', 'ola', 'Gate sticks, Late'],
  ['Home', 'Re: ', 'Re:', 'Late Gate sticks'],
  ['End', 'ing', 'Roof leaking', 'Late'],
  ['Control+A', 'Roof leak again', 'Roof leak again', 'Late'],
])('in a one-line field, %s and “%s” make the parameter “%s”', async (key, typed, parameter, saved) => {
  const act = ({ press, write }) => press(key).then(() => write(typed));
  const outcome = await replayedOn(['Roof leak', 'Gate sticks'], act, { text: 'Late' }, line);
  expect(outcome).toEqual([[parameter], [saved]]);
});

test('a toolbar’s change is not typing, and it acts on the selection again', async () => {
  const act = async ({ press, write, page }) => {
    await write('Sow\nThin');
    await press('Control+A');
    await page.getByRole('button', { name: 'List' }).click({ delay: 300 });
  };
  const outcome = await replayedOn(['', ''], act, { text: 'Cut\nDry\nKeep' });
  expect(outcome).toEqual([['Sow\nThin'], ['* Cut\n* Dry\n* Keep']]);
});

test.each([
  ['markup', editor, 'Likes shade. **Prune**'],
  ['rich text', richEditor, 'Likes shade. <b>Prune</b>'],
])('a shortcut that formats %s is no part of the parameter', async (_kind, form, saved) => {
  const act = async ({ press, write }) => {
    await press('Control+End');
    await write(' Water');
    await press('Control+Shift+ArrowLeft', 'Control+b');
  };
  const [defaults, [text]] = await replayedOn(['Likes sun.', 'Likes shade.'], act, { text: 'Prune' }, form);
  expect([defaults, text.replace('&nbsp;', ' ')]).toEqual([['Water'], saved]);
});

test('the space before what a toolbar inserts is no part of the parameter', async () => {
  const act = async ({ write, page }) => {
    await write('Seen by ');
    await page.getByRole('button', { name: 'Sign' }).click({ delay: 300 });
  };
  expect(await replayedOn(['', ''], act, { text: 'Checked by' })).toEqual([['Seen by'], ['Checked by ~~~']]);
});

/** Records a bed's name being entered in a pop-up window that then closes itself, and the page being saved. */
async function recordedWithPopup({ page, tabId, posts }, opener, closer) {
  await rig.send('recording.start', { tabId });
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.getByText(opener).click()]);
  await expect
    .poll(async () => {
      await popup.getByLabel('Bed').fill('North');
      return (await rig.send('recording.get')).steps.length;
    })
    .toBe(2);
  await Promise.all([
    popup.waitForEvent('close'),
    popup
      .getByText(closer)
      .click({ delay: 50 })
      .catch(() => {}),
  ]);
  await page.getByText('Save').click();
  await page.getByText('Thank you').waitFor();
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  posts.length = 0;
  return taskId;
}

test('a replay goes on after a pop-up window has handed over its choice and closed itself', async () => {
  const site = await rig.site({
    '/': `<button type="button" onclick="open('/pick', '', 'popup')">Pick</button>${line('')}`,
    '/pick': `<input aria-label="Bed" id="bed"><button onclick="opener.document.forms[0].text.value = bed.value; window.close()">Use</button>`,
  });
  const taskId = await recordedWithPopup(site, 'Pick', 'Use');
  const run = await rig.follow(await rig.replay(site, taskId, { bed: 'South' }));
  expect([run.status, site.posts]).toEqual(['succeeded', ['text=South']]);
});

test('a replay goes on after a pop-up window has saved its form and closed itself', async () => {
  const site = await rig.site({
    '/': `<button type="button" onclick="open('/new', '', 'popup')">Add</button>${editor('Beds')}`,
    '/new': '<form method="post" action="/added"><input name="bed" aria-label="Bed"><button>Create</button></form>',
    '/added': '<script>close()</script>',
  });
  const taskId = await recordedWithPopup(site, 'Add', 'Create');
  expect((await rig.follow(await rig.replay(site, taskId, { bed: 'South' }))).message).toBeUndefined();
  expect(site.posts).toEqual(['bed=South', 'text=Beds']);
});

test('radio buttons in a form that is laid out as a table are named by their label', async () => {
  const site = await rig.site(`<h1>New issue</h1><form method="post" action="/save"><table>
    <tr><th>Cost</th><td><input name="cost"></td><th>Title</th><td><input name="title"></td></tr>
    <tr><th>Billable</th><td><label><input type="radio" name="billable" value="1">Yes</label>
    <label><input type="radio" name="billable" value="0">No</label></td></tr></table><button>Save</button></form>`);
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.locator('[name=title]').fill('Jam');
  await site.page.getByLabel('Yes').click();
  await site.page.getByText('Save').click();
  await site.page.getByText('Thank you').waitFor();
  expect((await rig.send('recording.get')).steps[0]).toBe('Type “Jam” into “Title”');
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  site.posts.length = 0;
  await rig.follow(await rig.replay(site, taskId, { billable: 'No' }));
  expect(site.posts).toEqual(['cost=&title=Jam&billable=0']);
});

test('a name that was refused, mended, saved and then chosen is one step and one parameter', async () => {
  const beds = ['Taken'];
  const form = (bed = '', error = '') => `${error}<form method="post" action="/beds">
    <input name="bed" aria-label="Bed" value="${bed}"><input aria-label="Filter" value="${error ? '' : 'all'}"><button>Add</button></form>`;
  const site = await rig.site({
    '/': { status: 302, headers: { location: '/beds' } },
    '/beds': ({ method, body }) => {
      const bed = new URLSearchParams(body).get('bed');
      if (method === 'GET') return form();
      if (beds.includes(bed)) return form(bed, '<p role="alert">That exists.</p>');
      beds.push(bed);
      return { status: 303, headers: { location: '/plant' } };
    },
    '/plant': () => `<form method="post" action="/save"><select name="in" aria-label="Where">
      ${beds.map((bed) => `<option>${bed}`).join('')}</select><button>Plant</button></form>`,
  });
  const { page, tabId } = site;
  await rig.send('recording.start', { tabId });
  for (const bed of ['Taken', 'North']) {
    await expect
      .poll(async () => {
        await page.getByLabel('Bed').fill(bed);
        return (await rig.send('recording.get')).steps.join();
      })
      .toContain(bed);
    await Promise.all([page.waitForEvent('load'), page.getByText('Add').click()]);
  }
  await expect
    .poll(async () => {
      await page.getByLabel('Where').press('t');
      await page.getByLabel('Where').press('ArrowDown');
      return (await rig.send('recording.get')).steps.join();
    })
    .toContain('Choose “North”');
  await page.getByText('Plant').click();
  await page.getByText('Thank you').waitFor();
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  site.posts.length = 0;
  await rig.follow(await rig.replay(site, taskId, { bed: 'South' }));
  expect(site.posts).toEqual(['bed=South', 'in=South']);
});

test('two choices in a list of commands are two steps, and a corrected choice in another list is one', async () => {
  const site = await rig.site(`<form method="post" action="/save"><select aria-label="Add" onchange="
    form.insertAdjacentHTML('beforeend', '<p>' + value + ' <select name=' + value + '><option>a<option>b<option>c</select>');
    value = ''"><option value="">Field…<option>Due<option>Team</select><button>Save</button></form>`);
  const { page, tabId } = site;
  await rig.send('recording.start', { tabId });
  for (const [list, key] of [
    ['[aria-label]', 'd'],
    ['[name=Due]', 'b'],
    ['[aria-label]', 't'],
    ['[name=Due]', 'c'],
  ])
    await page.locator(list).press(key, { delay: 100 });
  await page.getByText('Save').click();
  await page.getByText('Thank you').waitFor();
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  site.posts.length = 0;
  await rig.follow(await rig.replay(site, taskId));
  expect([(await rig.send('task.get', { taskId })).steps.length, site.posts]).toEqual([4, ['Due=c&Team=a']]);
});
