import { start } from './django-server';
import { type Application, type Data, job } from './job';
import { Person } from './person';

const SAVE = '[name=_save]';

const first = [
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

const second = [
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

const third = [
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

const fourth = [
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

const fifth = [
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

const sixth = [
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

/** Django's admin site, with the applications that Django itself ships. */
export const django: Application = {
  name: 'Django admin 5.2',
  jobs: [first, second, third, fourth, fifth, sixth],
  start,
};
