import { type Data, job } from '../job';
import { Person } from '../person';
import { SAVE } from './controls';

export const set5 = [
  job(
    'Add a user and fill in the address on the next page',
    '/',
    { user: ['tomas', 'ulla.b'], email: ['tomas@firm.example', 'u.berg@firm.example'] },
    async (me, { user, email }) => {
      await me.click('.model-user .addlink');
      await me.type('#id_username', user);
      await me.type('#id_password1', 'welcome-desk-52');
      await me.type('#id_password2', 'welcome-desk-52');
      await me.click(SAVE);
      await me.mistype('#id_email', email);
      await me.click(SAVE);
    },
    ({ user, email }) => ({ [`user ${user}`]: { email } }),
  ),
  job(
    'Delete two users at once',
    '/auth/user/',
    { one: ['bruno', 'carla'], other: ['jonas', 'petra'] },
    async (me, { one, other }) => {
      await me.click(me.row(one).getByRole('checkbox'));
      await me.click(me.row(other).getByRole('checkbox'));
      // No action is chosen yet, so the list comes back with a warning and no ticks.
      await me.click('button[name=index]');
      await me.click(me.row(one).getByRole('checkbox'));
      await me.click(me.row(other).getByRole('checkbox'));
      await me.choose('[name=action]', 'Delete');
      await me.click('button[name=index]');
      await me.click('#content [type=submit]');
    },
    ({ one, other }) => ({ [`user ${one}`]: null, [`user ${other}`]: null }),
  ),
  job(
    'Move a page, after an address with no slash',
    '/flatpages/flatpage/',
    { page: ['/jobs/', '/press/'], url: ['/careers/', '/news/media/'] },
    async (me, { page, url }) => {
      await me.click(me.link(page));
      await me.type('#id_url', 'careers/');
      await me.click(SAVE);
      await me.type('#id_url', url);
      await me.press('Enter');
    },
    ({ page, url }) => ({ [`flatpage ${page}`]: null, [`flatpage ${url}`]: { content: 'To come.' } }),
  ),
  job(
    'Add two redirects to one page',
    '/redirects/redirect/',
    { one: ['/help', '/staff'], other: ['/support', '/people'], to: ['/contact/', '/team/'] },
    async (me, { one, other, to }) => {
      await me.click('.object-tools .addlink');
      await me.choose('#id_site', 'example.com');
      await me.type('#id_old_path', one);
      await me.type('#id_new_path', to);
      await me.click('[name=_addanother]');
      await me.choose('#id_site', 'example.com');
      await me.type('#id_old_path', other);
      await me.press('Tab');
      await me.write(to);
      await me.click(SAVE);
    },
    ({ one, other, to }) => ({ [`redirect ${one}`]: { new_path: to }, [`redirect ${other}`]: { new_path: to } }),
  ),
  job(
    'Put a user in a new group, made in the pop-up window',
    '/auth/user/',
    { user: ['hanna', 'gregor'], group: ['Reception', 'First aid'] },
    async (me, { user, group }) => {
      await me.click(me.link(user));
      const [popup] = await Promise.all([me.page.waitForEvent('popup'), me.click('#add_id_groups')]);
      const there = new Person(popup);
      await there.rest();
      await there.type('#id_name', group);
      await there.pointAt(SAVE);
      await popup.mouse.down();
      // The window closes itself, so there is no page left to wait on.
      await Promise.all([popup.waitForEvent('close'), popup.mouse.up()]);
      await me.rest();
      await me.click(SAVE);
    },
    ({ user, group }): Data => ({ [`group ${group}`]: { name: group }, [`user ${user}`]: { groups: group } }),
  ),
  job(
    'Let a group edit the pages',
    '/',
    { group: ['Marketing', 'Editors'] },
    async (me, { group }) => {
      await me.stray(me.link('Flat pages'));
      await me.click(me.link('Groups'));
      await me.click(me.link(group));
      await me.type('#id_permissions_input', 'flat');
      await me.click(me.page.locator('#id_permissions_from').getByRole('option', { name: 'Can change flat page' }));
      await me.click('#id_permissions_add');
      await me.click(SAVE);
    },
    ({ group }) => ({ [`group ${group}`]: { permissions: 'change_flatpage,flatpages,flatpage' } }),
  ),
  job(
    'Add a line to a page, after a look at its history',
    '/flatpages/flatpage/',
    { page: ['/imprint/', '/privacy/'], line: ['VAT no. 4471 902.', 'Questions go to the data officer.'] },
    async (me, { page, line }) => {
      await me.click(me.link(page));
      await me.stray('.historylink');
      await me.click('#id_content');
      await me.press('Control+End', 'Enter');
      await me.write(line);
      await me.click(SAVE);
    },
    ({ page, line }) => ({ [`flatpage ${page}`]: { content: `To come.\n${line}` } }),
  ),
];
