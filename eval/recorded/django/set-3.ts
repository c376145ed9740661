import { job } from '../job';
import { SAVE } from './controls';

export const set3 = [
  job(
    'Add a page for the site',
    '/flatpages/flatpage/',
    {
      url: ['/faq/', '/returns/'],
      title: ['Questions', 'Returns & refunds'],
      text: ['Ask us.', 'Within 30 days.\nKeep the receipt.'],
    },
    async (me, { url, title, text }) => {
      await me.click('.object-tools .addlink');
      await me.type('#id_url', url);
      await me.press('Tab');
      await me.write(title);
      await me.mistype('#id_content', text);
      await me.click('#id_sites option');
      await me.click(SAVE);
    },
    ({ url, title, text }) => ({ [`flatpage ${url}`]: { title, content: text } }),
  ),
  job(
    'Search for a group and rename it',
    '/auth/group/',
    { group: ['Marketing', 'Editors'], name: ['Outreach', 'Writers'] },
    async (me, { group, name }) => {
      await me.mistype('#searchbar', group);
      await me.click('#changelist-search [type=submit]');
      await me.click(me.link(group));
      await me.type('#id_name', name);
      await me.press('Enter');
    },
    ({ group, name }) => ({ [`group ${group}`]: null, [`group ${name}`]: { name } }),
  ),
  job(
    'Deactivate a user from a filtered list',
    '/auth/user/',
    { user: ['jonas', 'edith'] },
    async (me, { user }) => {
      await me.click('#changelist-filter [href*="is_staff__exact=0"]');
      await me.click(me.link(user));
      await me.click('#id_is_active');
      await me.click(SAVE);
    },
    ({ user }) => ({ [`user ${user}`]: { is_active: 'false' } }),
  ),
  job(
    'Point a redirect elsewhere, after opening the wrong one',
    '/',
    { from: ['/old-jobs', '/old-press'], to: ['/team/', 'https://example.org/news?year=2027'] },
    async (me, { from, to }) => {
      await me.click('.model-redirect th a');
      await me.stray(me.link('/old-imprint'));
      await me.click(me.link(from));
      await me.mistype('#id_new_path', to);
      await me.click('[name=_addanother]');
    },
    ({ from, to }) => ({ [`redirect ${from}`]: { new_path: to } }),
  ),
  job(
    'Delete a page by the list’s action, after ticking the wrong row',
    '/flatpages/flatpage/',
    { page: ['/terms/', '/privacy/'] },
    async (me, { page }) => {
      await me.click(me.row('/about/').getByRole('checkbox'));
      await me.click(me.row('/about/').getByRole('checkbox'));
      await me.click(me.row(page).getByRole('checkbox'));
      await me.choose('[name=action]', 'Delete');
      await me.click('button[name=index]');
      await me.click('#content [type=submit]');
    },
    ({ page }) => ({ [`flatpage ${page}`]: null }),
  ),
  job(
    'Put a user in a group by part of its name',
    '/auth/user/',
    { user: ['petra', 'karina'], group: ['Sales', 'Editorial'] },
    async (me, { user, group }) => {
      await me.type('#searchbar', user);
      await me.press('Enter');
      await me.click(me.link(user));
      await me.type('#id_groups_input', group.slice(0, 3).toLowerCase());
      await me.click(me.page.locator('#id_groups_from').getByRole('option', { name: group }), 2);
      await me.click('[name=_continue]');
    },
    ({ user, group }) => ({ [`user ${user}`]: { groups: group } }),
  ),
  job(
    'Change a user’s address, after a refused one',
    '/auth/user/',
    {
      user: ['carlos', 'annabel'],
      email: ['c.ruiz@firm.example', 'bel+work@firm.example'],
      family: ['Ruiz', 'van der Meer'],
    },
    async (me, { user, email, family }) => {
      await me.click(me.link(user));
      await me.type('#id_last_name', family);
      await me.press('Tab');
      await me.write('c.ruiz@firm');
      await me.press('Enter');
      await me.type('#id_email', email);
      await me.click(SAVE);
    },
    ({ user, email, family }) => ({ [`user ${user}`]: { email, last_name: family } }),
  ),
];
