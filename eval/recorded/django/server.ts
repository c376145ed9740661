import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { providePython } from '../../../scripts/programs';
import { freePort, startServer } from '../../../scripts/server-process';
import { dataOf, type Running } from '../job';

const USERS =
  'anna annabel bruno carla carlos dario edith edithe fiona gregor hanna igor jonas karin karina lena marek nadia oskar petra';
const GROUPS = 'Editors Editorial Finance Legal Marketing Research Sales Support';
const PAGES = 'about contact imprint jobs press privacy terms team';

const settingsIn = (folder: string): string => `
SECRET_KEY = "only-for-this-measurement"
DEBUG = True
SITE_ID = 1
STATIC_URL = "/static/"
ROOT_URLCONF = "site_urls"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ${JSON.stringify(join(folder, 'db.sqlite'))}}}
INSTALLED_APPS = ["django.contrib." + name for name in "admin auth contenttypes sessions messages staticfiles sites flatpages redirects".split()]
MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware", "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware", "django.contrib.messages.middleware.MessageMiddleware"]
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True, "OPTIONS": {"context_processors": [
    "django.template.context_processors.request", "django.contrib.auth.context_processors.auth", "django.contrib.messages.context_processors.messages"]}}]
`;

const SEED = `
User.objects.create_superuser("root", "root@example.com", "sample-pass-41")
for name in "${USERS}".split(): User.objects.create(username=name, email=name + "@example.com", first_name=name.title(), password="!")
for name in "${GROUPS}".split(): Group.objects.create(name=name)
for name in "${PAGES}".split():
    FlatPage.objects.create(url="/" + name + "/", title=name.title(), content="To come.").sites.add(1)
    Redirect.objects.create(site_id=1, old_path="/old-" + name, new_path="/" + name + "/")
`;

export async function start(folder: string): Promise<Running> {
  const admin = join(dirname(providePython('recorded', 'django==5.2.*')), 'django-admin');
  writeFileSync(join(folder, 'site_settings.py'), settingsIn(folder));
  writeFileSync(
    join(folder, 'site_urls.py'),
    'from django.contrib import admin\nfrom django.urls import path\nurlpatterns = [path("admin/", admin.site.urls)]\n',
  );
  const options = ['--settings', 'site_settings', '--pythonpath', folder];
  const manage = (...args: string[]): string => execFileSync(admin, [...args, ...options], { encoding: 'utf8' });
  manage('migrate');
  manage('shell', '-c', SEED);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/admin`;
  return {
    url,
    stop: await startServer(admin, ['runserver', '--noreload', `127.0.0.1:${port}`, ...options], `${url}/login/`),
    async signIn(page) {
      await page.goto(`${url}/`);
      await page.fill('#id_username', 'root');
      await page.fill('#id_password', 'sample-pass-41');
      await Promise.all([page.waitForURL(`${url}/`), page.click('[type=submit]')]);
    },
    async data() {
      const dump = manage(
        'dumpdata',
        '--natural-foreign',
        'auth.user',
        'auth.group',
        'sites',
        'flatpages',
        'redirects',
      );
      const rows: { model: string; fields: Record<string, unknown> }[] = JSON.parse(dump);
      return dataOf(
        rows.map(({ model, fields }) => [
          `${model.split('.')[1]} ${fields.username ?? fields.domain ?? fields.url ?? fields.old_path ?? fields.name}`,
          { ...fields, date_joined: String(fields.date_joined).slice(0, 10) },
        ]),
      );
    },
  };
}
