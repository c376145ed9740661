import { job } from '../job';
import { SAVE } from './controls';

export const set1 = [
  job(
    'Add a group',
    '/',
    { name: ['Auditors', 'Night shift'] },
    async (me, { name }) => {
      await me.stray(me.link('Users'));
      await me.click('.model-group .addlink');
      await me.mistype('#id_name', name);
      await me.click(SAVE);
    },
    ({ name }) => ({ [`group ${name}`]: { name } }),
  ),
  job(
    'Search for a user and change the address',
    '/auth/user/',
    { user: ['bruno', 'anna'], email: ['b@firm.example', 'a.new@firm.example'] },
    async (me, { user, email }) => {
      await me.type('#searchbar', user);
      await me.press('Enter');
      await me.click(me.link(user));
      await me.click('#content h1');
      await me.type('#id_email', email);
      await me.click(SAVE);
    },
    ({ user, email }) => ({ [`user ${user}`]: { email } }),
  ),
  job(
    'Name a user, with a corrected typo',
    '/auth/user/',
    { user: ['dario', 'edith'], given: ['Dario Luca', 'Edith Marie'], family: ['Conti', 'O’Neill'] },
    async (me, { user, given, family }) => {
      await me.click(me.link(user));
      await me.type('#id_first_name', 'Dairo');
      await me.press('Tab');
      await me.write(family);
      await me.type('#id_first_name', given);
      await me.click(SAVE);
    },
    ({ user, given, family }) => ({ [`user ${user}`]: { first_name: given, last_name: family } }),
  ),
  job(
    'Add a redirect, after a refused try',
    '/redirects/redirect/add/',
    { from: ['/sale', '/summer'], to: ['/about/', '/press/'] },
    async (me, { from, to }) => {
      await me.type('#id_old_path', from);
      await me.type('#id_new_path', to);
      await me.click(SAVE);
      await me.choose('#id_site', 'example.com');
      await me.click(SAVE);
    },
    ({ from, to }) => ({ [`redirect ${from}`]: { new_path: to } }),
  ),
  job(
    'Delete a user by the list’s action',
    '/auth/user/',
    { user: ['igor', 'karin'] },
    async (me, { user }) => {
      await me.click(me.row(user).getByRole('checkbox'));
      await me.choose('[name=action]', 'Delete');
      await me.click('button[name=index]');
      await me.click('#content [type=submit]');
    },
    ({ user }) => ({ [`user ${user}`]: null }),
  ),
  job(
    'Put a user in a group by a double click',
    '/auth/user/',
    { user: ['fiona', 'gregor'], group: ['Finance', 'Legal'] },
    async (me, { user, group }) => {
      await me.click(me.link(user));
      await me.click(me.page.locator('#id_groups_from').getByRole('option', { name: group }), 2);
      await me.click(SAVE);
    },
    ({ user, group }) => ({ [`user ${user}`]: { groups: group } }),
  ),
  job(
    'Restrict a page under its advanced options',
    '/flatpages/flatpage/',
    { page: ['/jobs/', '/press/'], template: ['staff.html', 'media.html'] },
    async (me, { page, template }) => {
      await me.click(me.link(page));
      await me.click('#content summary');
      await me.click('#id_registration_required');
      await me.mistype('#id_template_name', template);
      await me.click(SAVE);
    },
    ({ page, template }) => ({ [`flatpage ${page}`]: { template_name: template, registration_required: 'true' } }),
  ),
];
