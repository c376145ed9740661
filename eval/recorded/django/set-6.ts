import { type Data, job } from '../job';
import { SAVE } from './controls';

export const set6 = [
  job(
    'Deactivate a leaver and make the successor staff',
    '/',
    { leaver: ['bruno', 'nadia'], successor: ['fiona', 'anna'] },
    async (me, { leaver, successor }) => {
      await me.click(me.link('Users'));
      await me.click(me.link(leaver));
      await me.click('label[for=id_is_active]');
      await me.click(SAVE);
      await me.stray(me.link('gregor'));
      await me.click(me.link(successor));
      await me.click('#id_is_staff');
      await me.click(SAVE);
    },
    ({ leaver, successor }): Data => ({
      [`user ${leaver}`]: { is_active: 'false' },
      [`user ${successor}`]: { is_staff: 'true' },
    }),
  ),
  job(
    'Put a user in two groups with the Control key',
    '/auth/user/',
    { user: ['dario', 'lena'], one: ['Finance', 'Legal'], other: ['Sales', 'Research'] },
    async (me, { user, one, other }) => {
      const available = me.page.locator('#id_groups_from');
      await me.click(me.link(user));
      await me.click(available.getByRole('option', { name: one }));
      await me.page.keyboard.down('Control');
      await me.click(available.getByRole('option', { name: other }));
      await me.page.keyboard.up('Control');
      await me.click('#id_groups_add');
      await me.click(SAVE);
    },
    ({ user, one, other }) => ({ [`user ${user}`]: { groups: `${one},${other}` } }),
  ),
  job(
    'Retire a page and send its old address elsewhere',
    '/flatpages/flatpage/',
    { page: ['/press/', '/team/'], from: ['/old-press', '/old-team'], to: ['/contact/', '/about/'] },
    async (me, { page, from, to }) => {
      await me.click(me.link(page));
      await me.click('.deletelink');
      await me.click('#content [type=submit]');
      await me.click('#nav-sidebar .model-redirect th a');
      await me.click(me.link(from));
      await me.mistype('#id_new_path', to);
      await me.click(SAVE);
    },
    ({ page, from, to }) => ({ [`flatpage ${page}`]: null, [`redirect ${from}`]: { new_path: to } }),
  ),
  job(
    'Add a group that may see the users, after a taken name',
    '/auth/group/',
    { name: ['Support desk', 'Payroll & HR'] },
    async (me, { name }) => {
      await me.click('.object-tools .addlink');
      await me.type('#id_name', 'Support');
      await me.type('#id_permissions_input', 'view user');
      await me.click(me.page.locator('#id_permissions_from').getByRole('option', { name: 'Can view user' }), 2);
      await me.click(SAVE);
      await me.type('#id_name', name);
      await me.click(SAVE);
    },
    ({ name }) => ({ [`group ${name}`]: { permissions: 'view_user,auth,user' } }),
  ),
  job(
    'Add a page for members only, after forgetting the site',
    '/',
    {
      url: ['/canteen/', '/staff/parking/'],
      title: ['This week’s menu', 'Where to park'],
      text: ['Soup on Monday.', 'Level 2 only.\nShow your badge.'],
    },
    async (me, { url, title, text }) => {
      await me.click('.model-flatpage .addlink');
      await me.type('#id_title', title);
      await me.type('#id_url', url);
      await me.type('#id_content', text);
      await me.click('#content summary');
      await me.click('#id_registration_required');
      await me.click(SAVE);
      await me.click('#id_sites option');
      await me.click(SAVE);
    },
    ({ url, title, text }) => ({ [`flatpage ${url}`]: { title, content: text, registration_required: 'true' } }),
  ),
  job(
    'Add a user who has no password, and name them',
    '/auth/user/add/',
    { user: ['v.lind', 'wmeyer'], given: ['Vera', 'Wolf-Dieter'], family: ['Lindqvist', 'Meyer'] },
    async (me, { user, given, family }) => {
      await me.type('#id_username', user);
      await me.click(me.page.getByRole('radio', { name: 'Disabled' }));
      await me.click('[name=_continue]');
      await me.type('#id_first_name', given);
      await me.press('Tab');
      await me.write(family);
      await me.press('Enter');
    },
    ({ user, given, family }) => ({ [`user ${user}`]: { first_name: given, last_name: family } }),
  ),
  job(
    'Change a user’s address, and go back by the message for the surname',
    '/auth/user/',
    {
      user: ['hanna', 'carla'],
      email: ['h.brandt@firm.example', 'c.dasilva@firm.example'],
      family: ['Brandt', 'da Silva'],
    },
    async (me, { user, email, family }) => {
      await me.click(me.link(user));
      await me.type('#id_email', email);
      await me.click(SAVE);
      await me.click('.messagelist a');
      await me.mistype('#id_last_name', family);
      await me.click(SAVE);
    },
    ({ user, email, family }) => ({ [`user ${user}`]: { email, last_name: family } }),
  ),
];
