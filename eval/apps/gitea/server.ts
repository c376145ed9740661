import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { provideProgram } from '../../../scripts/programs';
import { freePort, startServer } from '../../../scripts/server-process';
import { type App, USER } from '../app';
import { type Api, apiAt } from './api';
import { seedGitea } from './seed';
import { readGitea } from './state';

const run = promisify(execFile);
const findGitea = (): string => provideProgram('gitea', 'GITEA_PATH', 'gitea', 'https://about.gitea.com');

/** Everything that would reach another machine is off. */
const settings = (host: string, port: number): string => `
APP_NAME = Harbor Git
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = ${process.getuid?.() === 0}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://${host}:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
GRACEFUL_HAMMER_TIME = 0s
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[repository]
DISABLE_MIGRATIONS = true
[mirror]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[api]
DEFAULT_PAGING_NUM = 200
MAX_RESPONSE_ITEMS = 200
[log]
LEVEL = Warn
`;

async function configure(folder: string, host: string, port: number): Promise<void> {
  await mkdir(join(folder, 'custom/conf'), { recursive: true });
  await writeFile(join(folder, 'custom/conf/app.ini'), settings(host, port));
}

async function serveFolder(folder: string, host: string): Promise<{ port: number; api: Api; stop(): Promise<void> }> {
  const port = await freePort();
  await configure(folder, host, port);
  const stop = await startServer(findGitea(), ['-w', folder, 'web'], `http://127.0.0.1:${port}/api/healthz`);
  return { port, stop, api: apiAt(port, await readFile(join(folder, 'token'), 'utf8')) };
}

/** Seeding takes far longer than copying, so it is done once for each version of Gitea and of the sample data. */
async function provideTemplate(): Promise<string> {
  const sources = await Promise.all(['sample.ts', 'seed.ts'].map((file) => readFile(new URL(file, import.meta.url))));
  const { stdout: version } = await run(findGitea(), ['--version']);
  const template = resolve(
    '.cache/gitea',
    createHash('sha256')
      .update(version + sources)
      .digest('hex')
      .slice(0, 12),
  );
  if (existsSync(template)) return template;

  await mkdir(resolve('.cache/gitea'), { recursive: true });
  const folder = await mkdtemp(`${template}-`);
  const gitea = (...args: string[]) => run(findGitea(), ['-w', folder, ...args]);
  await configure(folder, 'gitea.test', await freePort());
  await gitea('migrate');
  const account = ['--username', USER.name, '--password', USER.password, '--email', `${USER.name}@example.com`];
  await gitea('admin', 'user', 'create', '--admin', ...account);
  const { stdout } = await gitea('admin', 'user', 'generate-access-token', '--username', USER.name, '--raw');
  await writeFile(join(folder, 'token'), stdout.trim().split('\n').at(-1) ?? '');
  const { api, stop } = await serveFolder(folder, 'gitea.test');
  await seedGitea(api).finally(stop);
  await rename(folder, template);
  return template;
}

let template: Promise<string> | undefined;

/** Starts a Gitea of its own on loopback, with the sample data. */
export async function startGitea(host = 'gitea.test'): Promise<App & { api: Api }> {
  template ??= provideTemplate();
  const source = await template;
  const folder = await mkdtemp(join(tmpdir(), 'surefoot-gitea-'));
  await cp(source, folder, { recursive: true });
  const { port, api, stop } = await serveFolder(folder, host);
  const url = `http://${host}:${port}`;
  return {
    url,
    api,
    async signIn(page) {
      await page.goto(`${url}/user/login`);
      await page.fill('#user_name', USER.name);
      await page.fill('#password', USER.password);
      await page.press('#password', 'Enter');
      await page.waitForURL(`${url}/`);
    },
    state: () => readGitea(api),
    close: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}
