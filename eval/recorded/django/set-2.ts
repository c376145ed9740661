import { job } from '../job';
import { SAVE } from './controls';

export const set2 = [
  job(
    'Add a user with a password',
    '/auth/user/',
    { user: ['quentin', 'rosa.m'] },
    async (me, { user }) => {
      await me.click('.object-tools .addlink');
      await me.mistype('#id_username', user);
      await me.type('#id_password1', 'first-login-77');
      await me.press('Tab');
      await me.write('first-login-77');
      await me.click(SAVE);
    },
    ({ user }) => ({ [`user ${user}`]: { username: user } }),
  ),
  job(
    'Make a user staff, after ticking the wrong box',
    '/auth/user/',
    { user: ['hanna', 'carla'] },
    async (me, { user }) => {
      await me.click(me.link(user));
      await me.click('#id_is_superuser');
      await me.click('#id_is_superuser');
      await me.click('label[for=id_is_staff]');
      await me.click(SAVE);
    },
    ({ user }) => ({ [`user ${user}`]: { is_staff: 'true' } }),
  ),
  job(
    'Add a site with the keyboard alone',
    '/sites/site/add/',
    { domain: ['shop.example.org', 'blog.example.net'], name: ['Shop', 'Blog & news'] },
    async (me, { domain, name }) => {
      await me.type('#id_domain', domain);
      await me.press('Tab');
      await me.write(`${name}x`);
      await me.press('Backspace', 'Enter');
    },
    ({ domain, name }) => ({ [`site ${domain}`]: { name } }),
  ),
  job(
    'Delete a redirect from its own page',
    '/redirects/redirect/',
    { from: ['/old-terms', '/old-team'] },
    async (me, { from }) => {
      await me.stray(me.link('/old-about'));
      await me.click(me.link(from));
      await me.click('.deletelink');
      await me.click('#content [type=submit]');
    },
    ({ from }) => ({ [`redirect ${from}`]: null }),
  ),
  job(
    'Rewrite a page and go on editing',
    '/flatpages/flatpage/',
    { page: ['/contact/', '/imprint/'], text: ['Call us.\nOr write.', 'Harbour Ltd\n4 Quay Road'] },
    async (me, { page, text }) => {
      await me.click(me.link(page));
      await me.click('#id_title');
      await me.type('#id_content', text);
      await me.click('[name=_continue]');
    },
    ({ page, text }) => ({ [`flatpage ${page}`]: { content: text } }),
  ),
  job(
    'Backdate a user, after a refused date',
    '/auth/user/',
    { user: ['lena', 'marek'], date: ['2021-03-04', '2019-11-30'] },
    async (me, { user, date }) => {
      await me.click(me.link(user));
      await me.type('#id_date_joined_0', '2021-13-04');
      await me.click(SAVE);
      await me.type('#id_date_joined_0', date);
      await me.click(SAVE);
    },
    ({ user, date }) => ({ [`user ${user}`]: { date_joined: date } }),
  ),
  job(
    'Filter the groups and choose one by its arrow',
    '/auth/user/',
    { user: ['nadia', 'oskar'], group: ['Research', 'Support'] },
    async (me, { user, group }) => {
      await me.click(me.link(user));
      await me.mistype('#id_groups_input', group);
      await me.click(me.page.locator('#id_groups_from').getByRole('option', { name: group }));
      await me.click('#id_groups_add');
      await me.click(SAVE);
    },
    ({ user, group }) => ({ [`user ${user}`]: { groups: group } }),
  ),
];
