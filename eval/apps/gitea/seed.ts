import { USER } from '../app';
import type { Api } from './api';
import { BILLING_SETTINGS, BRANCHES, COLLEAGUES, ISSUES, LABELS, MILESTONES, REPOSITORIES, STOREFRONT } from './sample';

type Created = { id: number };

async function addPeople(api: Api): Promise<void> {
  await api('POST', 'orgs', { username: 'harbor' });
  const team = { name: 'Developers', permission: 'write', includes_all_repositories: true };
  const units = ['repo.code', 'repo.issues', 'repo.pulls'];
  const { id } = await api<Created>('POST', 'orgs/harbor/teams', { ...team, units });
  for (const username of COLLEAGUES) {
    const account = { username, email: `${username}@example.com`, password: USER.password };
    await api('POST', 'admin/users', { ...account, must_change_password: false });
    await api('PUT', `teams/${id}/members/${username}`);
  }
}

async function addIssues(api: Api): Promise<void> {
  const path = `repos/${STOREFRONT}`;
  const ids: Record<string, number> = {};
  for (const [name, color] of Object.entries(LABELS)) {
    ids[name] = (await api<Created>('POST', `${path}/labels`, { name, color })).id;
  }
  for (const title of MILESTONES) ids[title] = (await api<Created>('POST', `${path}/milestones`, { title })).id;
  for (const { title, body, author, label, assignee, milestone, closed } of ISSUES) {
    await api('POST', `${path}/issues?sudo=${author}`, {
      title,
      body,
      closed,
      labels: label ? [ids[label]] : [],
      assignees: assignee ? [assignee] : [],
      milestone: ids[milestone],
    });
  }
}

async function addCode(api: Api): Promise<void> {
  const addFile = (path: string, text: string, branch?: string): Promise<unknown> =>
    api('POST', `repos/harbor/billing/contents/${path}`, { content: btoa(text), new_branch: branch });
  const settings = Object.entries(BILLING_SETTINGS).map(([name, value]) => `${name} = ${value}\n`);
  await addFile('config/production.ini', settings.join(''));
  await addFile('config/staging.ini', 'retry_limit = 2\ntimeout_seconds = 10\nbatch_size = 20\n');
  for (const { name, pull } of BRANCHES) {
    await addFile(`${name}.md`, `Notes on ${name}.\n`, name);
    if (pull) await api('POST', 'repos/harbor/billing/pulls?sudo=omar', { title: pull, head: name, base: 'main' });
  }
}

export async function seedGitea(api: Api): Promise<void> {
  await addPeople(api);
  for (const [fullName, description] of Object.entries(REPOSITORIES)) {
    const [owner, name] = fullName.split('/');
    const path = owner === USER.name ? 'user/repos' : `orgs/${owner}/repos`;
    await api('POST', path, { name, description, auto_init: true, readme: 'Default' });
  }
  await addCode(api);
  await addIssues(api);
}
