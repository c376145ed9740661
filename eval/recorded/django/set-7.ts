import { type Data, job, type Values } from '../job';
import type { Person } from '../person';
import { SAVE } from './controls';

const option = (me: Person, list: string, name: string) =>
  me.page.locator(list).getByRole('option', { name, exact: true });

const VIEW_PAGES = 'Flat Pages | flat page | Can view flat page';
const ADD_REDIRECTS = 'Redirects | redirect | Can add redirect';
const PERMISSIONS: Record<string, string> = {
  [VIEW_PAGES]: 'view_flatpage,flatpages,flatpage',
  [ADD_REDIRECTS]: 'add_redirect,redirects,redirect',
};

export const set7 = [
  job(
    'Set up a new colleague in full, after passwords that differ',
    '/',
    {
      user: ['s.okafor', 'tnguyen'],
      given: ['Sade', 'Thi Mai'],
      family: ['Okafor', 'Nguyen'],
      email: ['sade.okafor@firm.example', 'mai.nguyen@firm.example'],
      group: ['Marketing', 'Research'],
    },
    async (me, { user, given, family, email, group }) => {
      await me.click('.model-user .addlink');
      await me.type('#id_username', user);
      await me.type('#id_password1', 'harbour-gate-63');
      await me.press('Tab');
      await me.write('harbour-gate-36');
      await me.click(SAVE);
      await me.type('#id_password1', 'harbour-gate-63');
      await me.press('Tab');
      await me.write('harbour-gate-63');
      await me.click(SAVE);
      await me.type('#id_first_name', given);
      await me.press('Tab');
      await me.write(family);
      await me.press('Tab');
      await me.write(email);
      await me.click('#id_is_staff');
      await me.click(option(me, '#id_groups_from', group));
      await me.click('#id_groups_add');
      await me.click(SAVE);
    },
    ({ user, given, family, email, group }) => ({
      [`user ${user}`]: { first_name: given, last_name: family, email, is_staff: 'true', groups: group },
    }),
  ),
  job(
    'Put a trainee and a mentor in one group, after adding the wrong one',
    '/auth/user/',
    { trainee: ['igor', 'carla'], mentor: ['lena', 'oskar'], group: ['Support', 'Legal'] },
    async (me, { trainee, mentor, group }) => {
      await me.click(me.link(trainee));
      await me.click(option(me, '#id_groups_from', 'Sales'), 2);
      await me.click(option(me, '#id_groups_to', 'Sales'), 2);
      await me.click(option(me, '#id_groups_from', group), 2);
      await me.click(SAVE);
      await me.click(me.link(mentor));
      await me.click(option(me, '#id_groups_from', group), 2);
      await me.click(SAVE);
    },
    ({ trainee, mentor, group }) => ({ [`user ${trainee}`]: { groups: group }, [`user ${mentor}`]: { groups: group } }),
  ),
  // Both users joined Support as the job above was recorded.
  job(
    'Move a user out of Support, found by the group filter',
    '/auth/user/',
    { user: ['igor', 'lena'], group: ['Sales', 'Finance'] },
    async (me, { user, group }) => {
      await me.click(me.page.locator('#changelist-filter').getByRole('link', { name: 'Support' }));
      await me.click(me.link(user));
      await me.click(option(me, '#id_groups_to', 'Support'));
      await me.click('#id_groups_remove');
      await me.click(option(me, '#id_groups_from', group));
      await me.click('#id_groups_add');
      await me.click(SAVE);
    },
    ({ user, group }) => ({ [`user ${user}`]: { groups: group } }),
  ),
  job(
    'Find a user by the old address and enter a change of name',
    '/',
    {
      old: ['fiona@example.com', 'karin@example.com'],
      user: ['fiona', 'karin'],
      family: ['MacLeod', 'Berg-Åström'],
      email: ['f.macleod@firm.example', 'k.berg-astrom@firm.example'],
    },
    async (me, { old, user, family, email }) => {
      await me.stray(me.link('Groups'));
      await me.click(me.link('Users'));
      await me.type('#searchbar', old);
      await me.press('Enter');
      await me.click(me.link(user));
      await me.mistype('#id_email', email);
      await me.press('Shift+Tab');
      await me.write(family);
      await me.click(SAVE);
    },
    ({ user, family, email }) => ({ [`user ${user}`]: { last_name: family, email } }),
  ),
  job(
    'Give a user one permission and the staff status',
    '/auth/user/',
    { user: ['marek', 'edith'], permission: [VIEW_PAGES, ADD_REDIRECTS] },
    async (me, { user, permission }) => {
      await me.mistype('#searchbar', user);
      await me.click('#changelist-search [type=submit]');
      await me.click(me.link(user));
      await me.click(option(me, '#id_user_permissions_from', permission));
      await me.click('#id_user_permissions_add');
      await me.click('label[for=id_is_staff]');
      await me.click(SAVE);
    },
    ({ user, permission }) => ({
      [`user ${user}`]: { is_staff: 'true', user_permissions: PERMISSIONS[permission] ?? '' },
    }),
  ),
  job(
    'Move a page and leave a redirect at its old address',
    '/flatpages/flatpage/',
    { page: ['/team/', '/terms/'], url: ['/about/people/', '/legal/conditions/'] },
    async (me, { page, url }) => {
      await me.click(me.link(page));
      await me.mistype('#id_url', url);
      await me.click(SAVE);
      await me.click('#nav-sidebar .model-redirect .addlink');
      await me.type('#id_old_path', page);
      await me.press('Tab');
      await me.write(url);
      await me.choose('#id_site', 'example.com');
      await me.click(SAVE);
    },
    ({ page, url }): Record<string, Values | null> => ({
      [`flatpage ${page}`]: null,
      [`flatpage ${url}`]: { content: 'To come.' },
      [`redirect ${page}`]: { new_path: url },
    }),
  ),
  job(
    'Add a campaign’s site and its first redirect, after choosing the wrong site',
    '/sites/site/',
    {
      domain: ['spring.example.org', 'fair.example.net'],
      name: ['Spring offers', 'Trade fair 2027'],
      from: ['/flyer', '/stand-14'],
      to: ['/contact/', '/press/'],
    },
    async (me, { domain, name, from, to }) => {
      await me.click('.object-tools .addlink');
      await me.type('#id_domain', domain);
      await me.type('#id_name', name);
      await me.click(SAVE);
      await me.click('#content h1');
      await me.click('#nav-sidebar .model-redirect th a');
      await me.click('.object-tools .addlink');
      await me.choose('#id_site', 'example.com');
      await me.type('#id_old_path', from);
      await me.type('#id_new_path', to);
      await me.choose('#id_site', domain);
      await me.click(SAVE);
    },
    ({ domain, name, from, to }): Data => ({
      [`site ${domain}`]: { name },
      [`redirect ${from}`]: { site: domain, new_path: to },
    }),
  ),
];
