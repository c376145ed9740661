import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { findProgram } from '../../../scripts/programs';
import { freePort, startServer } from '../../../scripts/server-process';
import { type App, type State, stateOf, USER } from '../app';
import { PAGES, STAFF } from './sample';

/** Where Debian's package puts the code and the default settings. */
const [CODE, DEFAULTS] = ['/usr/share/dokuwiki', '/etc/dokuwiki'];
const DATA_FOLDERS = [
  'attic',
  'cache',
  'index',
  'locks',
  'log',
  'media',
  'media_attic',
  'media_meta',
  'meta',
  'pages',
  'tmp',
];
const DAY_SECONDS = 86_400;

async function write(path: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** Everything that would reach another machine is off. */
async function configure(folder: string): Promise<void> {
  const conf = join(folder, 'conf');
  await cp(DEFAULTS, conf, { recursive: true, filter: (path) => !/(auth|local)\.php$/.test(path) });
  const settings = {
    title: 'Harbor wiki',
    savedir: join(folder, 'data'),
    superuser: '@admin',
    useacl: 1,
    useheading: 1,
    updatecheck: 0,
    dnslookups: 0,
  };
  const password = createHash('md5').update(USER.password).digest('hex');
  const account = ({ name, fullName }: { name: string; fullName: string }): string =>
    `${name}:${password}:${fullName}:${name}@example.com:${name === USER.name ? 'admin,user' : 'user'}\n`;
  const files = {
    'local.php': `<?php\n${Object.entries(settings)
      .map(([name, value]) => `$conf['${name}'] = ${JSON.stringify(value)};\n`)
      .join('')}`,
    'plugins.local.php': "<?php\n$plugins['extension'] = 0;\n$plugins['popularity'] = 0;\n",
    'users.auth.php': [USER, ...STAFF].map(account).join(''),
    'acl.auth.php': '*\t@ALL\t1\n*\t@user\t16\n',
    'choose.php': `<?php define('DOKU_CONF', __DIR__ . '/');`,
  };
  for (const [name, content] of Object.entries(files)) await write(join(conf, name), content);
}

async function writePages(data: string): Promise<void> {
  for (const name of DATA_FOLDERS) await mkdir(join(data, name), { recursive: true });
  const now = Math.floor(Date.now() / 1000);
  for (const [id, revisions] of Object.entries(PAGES)) {
    const path = id.replaceAll(':', '/');
    const page = join(data, 'pages', `${path}.txt`);
    let log = '';
    for (const [index, [author, text]] of revisions.entries()) {
      const time = now - (revisions.length - index) * DAY_SECONDS;
      log += `${[time, '127.0.0.1', index === 0 ? 'C' : 'E', id, author, '', '', ''].join('\t')}\n`;
      await write(join(data, 'attic', `${path}.${time}.txt.gz`), gzipSync(text));
      await write(page, text);
      await utimes(page, time, time);
    }
    await write(join(data, 'meta', `${path}.changes`), log);
  }
}

async function readWiki(folder: string): Promise<State> {
  const facts: [string, string][] = [];
  for (const [kind, name] of [
    ['page', 'pages'],
    ['media', 'media'],
  ] as const) {
    const root = join(folder, 'data', name);
    for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const path = join(entry.parentPath, entry.name);
      const id = relative(root, path).replaceAll('/', ':');
      facts.push([`${kind} ${kind === 'page' ? id.replace(/\.txt$/, '') : id}`, await readFile(path, 'utf8')]);
    }
  }
  for (const line of (await readFile(join(folder, 'conf/users.auth.php'), 'utf8')).split('\n')) {
    const [name, , fullName, email, groups] = line.split(':');
    if (groups) facts.push([`account ${name}`, `${fullName}; ${email}; ${groups.split(',').toSorted()}`]);
  }
  return stateOf(facts);
}

/** Starts a DokuWiki of its own on loopback, with the sample data. */
export async function startWiki(host = 'wiki.test'): Promise<App> {
  const php = findProgram({ variable: 'PHP_PATH', names: ['php'] });
  if (!php || !existsSync(CODE)) {
    throw new Error('This needs Debian’s DokuWiki: sudo apt-get install --no-install-recommends dokuwiki php-cgi');
  }
  const folder = await mkdtemp(join(tmpdir(), 'surefoot-wiki-'));
  await configure(folder);
  await writePages(join(folder, 'data'));
  const options = ['-d', `auto_prepend_file=${join(folder, 'conf/choose.php')}`, '-d', `session.save_path=${folder}`];
  await promisify(execFile)(php, [...options, join(CODE, 'bin/indexer.php'), '--quiet']);
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const stop = await startServer(php, [...options, '-S', address, '-t', CODE], `http://${address}/doku.php`);
  const url = `http://${host}:${port}`;
  return {
    url,
    async signIn(page) {
      await page.goto(`${url}/doku.php?id=start&do=login`);
      await page.fill('[name=u]', USER.name);
      await page.fill('[name=p]', USER.password);
      await page.press('[name=p]', 'Enter');
      await page.waitForSelector('.action.logout');
    },
    state: () => readWiki(folder),
    close: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}
