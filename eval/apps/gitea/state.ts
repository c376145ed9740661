import { type State, stateOf } from '../app';
import type { Api } from './api';

type Facts = [key: string, value: unknown][];
type User = { login: string };
type Named = { name: string };
type File = { name: string; size: number };

interface Repository {
  full_name: string;
  description: string;
  private: boolean;
  archived: boolean;
  empty: boolean;
  topics: string[];
  parent: { full_name: string } | null;
}

interface Issue {
  number: number;
  title: string;
  body: string;
  state: string;
  labels: Named[];
  assignees: User[] | null;
  milestone: { title: string } | null;
  assets: File[];
}

interface Pull {
  number: number;
  merged: boolean;
  head: { label: string };
  base: { label: string };
}

async function issueFacts(list: <Item>(path: string) => Promise<Item[]>): Promise<Facts> {
  const comments = await list<{ issue_url: string; pull_request_url: string; body: string; assets: File[] }>(
    'issues/comments',
  );
  return (await list<Issue>('issues?state=all')).flatMap((issue): Facts => {
    const own = comments.filter((each) => (each.issue_url || each.pull_request_url).endsWith(`/${issue.number}`));
    const facts = {
      title: issue.title,
      body: issue.body,
      state: issue.state,
      labels: issue.labels.map(({ name }) => name),
      assignees: issue.assignees?.map(({ login }) => login),
      milestone: issue.milestone?.title,
      comments: own.map(({ body }) => body.trim()),
      files: [issue, ...own].flatMap(({ assets }) => assets.map(({ name, size }) => `${name} ${size}`)),
    };
    return Object.entries(facts).map(([name, value]) => [`#${issue.number} ${name}`, value]);
  });
}

async function repositoryFacts(api: Api, repository: Repository): Promise<Facts> {
  const get = <Result>(path: string): Promise<Result> => api('GET', `repos/${repository.full_name}/${path}`);
  const list = async <Item>(path: string): Promise<Item[]> => (await get<Item[] | null>(path)) ?? [];
  const facts: Facts = [
    [' visibility', repository.private ? 'private' : 'public'],
    [' description', repository.description],
    [' archived', repository.archived],
    [' topics', repository.topics],
    [' fork of', repository.parent?.full_name],
    [' collaborators', (await list<User>('collaborators')).map(({ login }) => login)],
    // A fork has no issues of its own.
    ...(repository.parent ? [] : await issueFacts(list)),
  ];
  for (const { name, color, description } of await list<Named & { color: string; description: string }>('labels')) {
    facts.push([` label ${name}`, `#${color} ${description}`]);
  }
  for (const { title, state, due_on } of await list<{ title: string; state: string; due_on?: string }>(
    'milestones?state=all',
  )) {
    facts.push([` milestone ${title}`, `${state} ${due_on?.slice(0, 10) ?? ''}`]);
  }
  if (repository.empty) return facts;

  for (const { number, merged, head, base } of await list<Pull>('pulls?state=all')) {
    facts.push(
      [`#${number} merged`, merged],
      [`#${number} branches`, merged ? '' : `${head.label} into ${base.label}`],
    );
  }
  for (const release of await list<Named & { tag_name: string; draft: boolean; prerelease: boolean }>('releases')) {
    const kind = release.draft ? 'draft' : release.prerelease ? 'pre-release' : 'stable';
    facts.push([` release ${release.tag_name}`, `${kind}: ${release.name}`]);
  }
  facts.push([' branches', (await list<Named>('branches')).map(({ name }) => name)]);
  const { tree } = await get<{ tree: { path: string; type: string; sha: string }[] }>('git/trees/main?recursive=true');
  for (const { path, sha } of tree.filter(({ type }) => type === 'blob')) {
    facts.push([` file ${path}`, atob((await get<{ content: string }>(`git/blobs/${sha}`)).content)]);
  }
  return facts;
}

export async function readGitea(api: Api): Promise<State> {
  const profile = await api<Record<string, unknown>>('GET', 'user');
  const facts: Facts = [
    ...['full_name', 'location', 'website', 'description'].map((key): Facts[number] => [
      `profile ${key}`,
      profile[key],
    ]),
    ['starred', (await api<Repository[]>('GET', 'user/starred')).map(({ full_name }) => full_name)],
    ['users', (await api<User[]>('GET', 'admin/users')).map(({ login }) => login)],
  ];
  for (const repository of (await api<{ data: Repository[] }>('GET', 'repos/search')).data) {
    for (const [key, value] of await repositoryFacts(api, repository)) facts.push([repository.full_name + key, value]);
  }
  return stateOf(facts);
}
