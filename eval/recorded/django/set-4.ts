import { job } from '../job';
import { SAVE } from './controls';

export const set4 = [
  job(
    'Delete a group from its own page, after going back once',
    '/auth/group/',
    { group: ['Legal', 'Editorial'] },
    async (me, { group }) => {
      await me.click(me.link(group));
      await me.click('.deletelink');
      await me.click('.cancel-link');
      await me.click('.deletelink');
      await me.click('#content [type=submit]');
    },
    ({ group }) => ({ [`group ${group}`]: null }),
  ),
  job(
    'Rename a user, from the side bar',
    '/auth/group/',
    { user: ['oskar', 'karin'], name: ['oscar.b', 'karin_k'] },
    async (me, { user, name }) => {
      await me.click('#nav-sidebar .model-user th a');
      await me.click(me.link(user));
      await me.mistype('#id_username', name);
      await me.click(SAVE);
    },
    ({ user, name }) => ({ [`user ${user}`]: null, [`user ${name}`]: { email: `${user}@example.com` } }),
  ),
  job(
    'Make a superuser from a sorted list',
    '/auth/user/',
    { user: ['marek', 'carla'] },
    async (me, { user }) => {
      await me.click('th.column-email a');
      await me.click(me.link(user));
      await me.click('#id_is_staff');
      await me.click('#id_is_superuser');
      await me.click('[name=_continue]');
    },
    ({ user }) => ({ [`user ${user}`]: { is_staff: 'true', is_superuser: 'true' } }),
  ),
  job(
    'Retitle a page and give it a template',
    '/flatpages/flatpage/',
    { page: ['/jobs/', '/team/'], title: ['Work with us', 'Who we are'], template: ['wide.html', 'people/list.html'] },
    async (me, { page, title, template }) => {
      await me.stray(me.link('/press/'));
      await me.click(me.link(page));
      await me.type('#id_title', title);
      await me.click('#content summary');
      await me.mistype('#id_template_name', template);
      await me.press('Enter');
    },
    ({ page, title, template }) => ({ [`flatpage ${page}`]: { title, template_name: template } }),
  ),
  job(
    'Search for a redirect and delete it by the list’s action',
    '/redirects/redirect/',
    { from: ['/old-terms', '/old-about'] },
    async (me, { from }) => {
      await me.mistype('#searchbar', from);
      await me.press('Enter');
      await me.click(me.row(from).getByRole('checkbox'));
      await me.choose('[name=action]', 'Delete');
      await me.click('button[name=index]');
      await me.click('#content [type=submit]');
    },
    ({ from }) => ({ [`redirect ${from}`]: null }),
  ),
  job(
    'Add a site, after a domain with a space',
    '/',
    { domain: ['shop.example', 'hilfe.example.org'], name: ['Shop', 'Hilfe & Rat'] },
    async (me, { domain, name }) => {
      await me.click('.model-site .addlink');
      await me.type('#id_domain', 'shop example');
      await me.type('#id_name', name);
      await me.click(SAVE);
      await me.type('#id_domain', domain);
      await me.click(SAVE);
    },
    ({ domain, name }) => ({ [`site ${domain}`]: { name } }),
  ),
  job(
    'Give a user both names by the Tab key',
    '/auth/user/',
    { user: ['igor', 'edithe'], given: ['Igor M.', 'Édith'], family: ['Novak', 'O’Hara'] },
    async (me, { user, given, family }) => {
      await me.click(me.link(user));
      await me.click('#content h1');
      await me.mistype('#id_first_name', given);
      await me.press('Tab');
      await me.write(family);
      await me.click('[name=_addanother]');
    },
    ({ user, given, family }) => ({ [`user ${user}`]: { first_name: given, last_name: family } }),
  ),
];
