import { type Data, job } from '../job';
import type { Person } from '../person';
import { SAVE } from './controls';

const available = (me: Person, name: string) =>
  me.page.locator('#id_groups_from').getByRole('option', { name, exact: true });

export const set8 = [
  job(
    'Register a temp with a start date, after a taken user name',
    '/',
    {
      user: ['lena.kurz', 'p.adeyemi'],
      given: ['Magdalena', 'Pelumi'],
      family: ['Kurz', 'Adeyemi'],
      email: ['kurz@agency.example', 'pelumi@temps.example'],
      start: ['2026-09-14', '2026-10-05'],
    },
    async (me, { user, given, family, email, start }) => {
      await me.click(me.link('Users'));
      await me.click('.object-tools .addlink');
      await me.type('#id_username', 'lena');
      await me.click(me.page.getByRole('radio', { name: 'Disabled' }));
      await me.click(SAVE);
      await me.type('#id_username', user);
      await me.click(SAVE);
      await me.type('#id_email', email);
      await me.type('#id_first_name', given);
      await me.press('Tab');
      await me.write(family);
      await me.type('#id_date_joined_0', start);
      await me.click(SAVE);
    },
    ({ user, given, family, email, start }) => ({
      [`user ${user}`]: { first_name: given, last_name: family, email, date_joined: start },
    }),
  ),
  job(
    'Start a team with all rights to the redirects, and add its two members',
    '/auth/group/',
    { team: ['Web desk', 'Campaigns North'], lead: ['gregor', 'anna'], deputy: ['nadia', 'jonas'] },
    async (me, { team, lead, deputy }) => {
      await me.click('.object-tools .addlink');
      await me.mistype('#id_name', team);
      await me.type('#id_permissions_input', 'redirect');
      await me.click('#id_permissions_add_all');
      await me.click(SAVE);
      await me.click('#nav-sidebar .model-user th a');
      for (const user of [lead, deputy]) {
        await me.click(me.link(user));
        await me.click(available(me, team));
        await me.click('#id_groups_add');
        await me.click(SAVE);
      }
    },
    ({ team, lead, deputy }): Data => ({
      [`group ${team}`]: {
        permissions: ['add', 'change', 'delete', 'view'].map((verb) => `${verb}_redirect,redirects,redirect`).join(),
      },
      [`user ${lead}`]: { groups: team },
      [`user ${deputy}`]: { groups: team },
    }),
  ),
  // Both users joined a team as the job above was recorded.
  job(
    'Close a leaver’s account: no groups, inactive, and a private address',
    '/',
    { user: ['gregor', 'nadia'], email: ['g.weiss@home.example', 'nadia84@post.example'] },
    async (me, { user, email }) => {
      await me.click(me.link('Users'));
      await me.type('#searchbar', user);
      await me.press('Enter');
      await me.click(me.link(user));
      await me.click('#id_is_staff');
      await me.click('#id_is_staff');
      await me.click('#id_is_active');
      await me.click('#id_groups_remove_all');
      await me.type('#id_email', email);
      await me.click(SAVE);
    },
    ({ user, email }) => ({ [`user ${user}`]: { is_active: 'false', groups: '', email } }),
  ),
  job(
    'Publish a vacancy and give it a short address',
    '/',
    {
      url: ['/jobs/bookkeeper/', '/jobs/driver-night/'],
      title: ['Bookkeeper (part time)', 'Driver, night shift'],
      text: ['Twenty hours a week.\nApply by 15 February.', 'Licence C1 needed.'],
      short: ['/books', '/drive'],
    },
    async (me, { url, title, text, short }) => {
      await me.click('.model-flatpage .addlink');
      await me.type('#id_url', url);
      await me.press('Tab');
      await me.write(title);
      await me.press('Tab');
      await me.write(text);
      await me.click('#id_sites option');
      await me.click(SAVE);
      await me.stray('#nav-sidebar .model-site .addlink');
      await me.click('#nav-sidebar .model-redirect .addlink');
      await me.choose('#id_site', 'example.com');
      await me.mistype('#id_old_path', short);
      await me.type('#id_new_path', url);
      await me.press('Enter');
    },
    ({ url, title, text, short }): Data => ({
      [`flatpage ${url}`]: { title, content: text },
      [`redirect ${short}`]: { new_path: url },
    }),
  ),
  job(
    'Find a page and put in its new text, then the title after saving once',
    '/flatpages/flatpage/',
    {
      page: ['/privacy/', '/contact/'],
      title: ['How we use your data', 'Get in touch'],
      text: ['We keep orders for ten years.', 'Monday to Friday, 9 to 5.\nPhone 020 7946 0200.'],
    },
    async (me, { page, title, text }) => {
      await me.type('#searchbar', page);
      await me.click('#changelist-search [type=submit]');
      await me.click(me.link(page));
      await me.mistype('#id_content', text);
      await me.click('[name=_continue]');
      await me.type('#id_title', title);
      await me.click(SAVE);
    },
    ({ page, title, text }) => ({ [`flatpage ${page}`]: { title, content: text } }),
  ),
  job(
    'Search for a user and delete the account, after opening a namesake',
    '/auth/user/',
    { user: ['karin', 'edith'] },
    async (me, { user }) => {
      await me.type('#searchbar', user);
      await me.press('Enter');
      await me.stray(me.link('karina'));
      await me.click(me.link(user));
      await me.click('.deletelink');
      await me.click('#content [type=submit]');
    },
    ({ user }) => ({ [`user ${user}`]: null }),
  ),
  job(
    'Correct the old address of a redirect',
    '/',
    { from: ['/old-imprint', '/old-terms'], corrected: ['/impressum.html', '/shop/terms.php'] },
    async (me, { from, corrected }) => {
      await me.click('.model-redirect .changelink');
      await me.click(me.link(from));
      await me.type('#id_old_path', corrected);
      await me.click(SAVE);
    },
    ({ from, corrected }) => ({
      [`redirect ${from}`]: null,
      [`redirect ${corrected}`]: { new_path: `/${from.replace('/old-', '')}/` },
    }),
  ),
];
