import { tasksIn } from '../task';
import { filedIssue } from './issue-tasks';
import { BILLING_SETTINGS, BRANCHES, COLLEAGUES, REPOSITORIES } from './sample';

export const repositoryTasks = tasksIn(['gitea'], {
  'gitea/star': (random) => {
    const [name, description] = random.pick(Object.entries(REPOSITORIES).slice(1, 4));
    return {
      instruction: `Star the harbor repository that is described as "${description}".`,
      changes: { starred: name },
      solution: `goto(urls.gitea + '/${name}'); click(button('Star'))`,
    };
  },
  'gitea/fork': (random) => {
    const name = random.pick(['app-trial', 'my-app']);
    return {
      instruction: `Fork harbor/mobile-app to my account under the name ${name}.`,
      changes: { [`maya/${name} fork of`]: 'harbor/mobile-app' },
      mayChange: new RegExp(`^maya/${name} `),
      solution: `goto(urls.gitea + '/harbor/mobile-app/fork'); type(field('Repository Name'), '${name}'); click(button('Fork Repository'))`,
    };
  },
  'gitea/collaborator': (random) => {
    const name = random.pick(COLLEAGUES);
    return {
      instruction: `Add ${name} as a collaborator on my notes repository.`,
      changes: { 'maya/notes collaborators': name },
      solution: `goto(urls.gitea + '/maya/notes/settings/collaboration'); type(field('Search users'), '${name}'); click(button('Add Collaborator'))`,
    };
  },
  'gitea/new-file': (random) => {
    const text = random.pick(['Call the printer company', 'Book the meeting room']);
    return {
      instruction: `In maya/notes, commit a new file todo.txt to main that says "${text}".`,
      changes: { 'maya/notes file todo.txt': text },
      solution: `goto(urls.gitea + '/maya/notes/_new/main/'); type(field('Name your file'), 'todo.txt');
        type(field('Editor content'), '${text}'); click(button('Commit Changes'))`,
    };
  },
  'gitea/read-file': (random) => {
    const [name, value] = random.pick(Object.entries(BILLING_SETTINGS));
    return {
      instruction: `What is ${name} in the production settings of harbor/billing? Answer with the number alone.`,
      answer: new RegExp(`^\\D*${value}\\D*$`),
      solution: `done('${value}')`,
    };
  },
  'gitea/merge': (random) => {
    const { name, pull } = random.pick(BRANCHES.filter((branch) => branch.pull));
    const number = BRANCHES.findIndex((branch) => branch.name === name) + 1;
    return {
      instruction: `Merge the pull request "${pull}" in harbor/billing.`,
      changes: { [`harbor/billing#${number} merged`]: 'true', [`harbor/billing file ${name}.md`]: /./ },
      mayChange: new RegExp(`^harbor/billing(#${number} (state|branches)| branches)`),
      solution: `goto(urls.gitea + '/harbor/billing/pulls/${number}'); click(button('Create merge commit')); click(button('Create merge commit'))`,
    };
  },
  'gitea/pull-request': (random) => {
    const { name } = random.pick(BRANCHES.filter((branch) => !branch.pull));
    return {
      instruction: `In harbor/billing, open a pull request from the branch ${name} into main, titled "Ready for review".`,
      changes: filedIssue('harbor/billing#3', { title: 'Ready for review', branches: `${name} into main` }),
      mayChange: /#3 body/,
      solution: `goto(urls.gitea + '/harbor/billing/compare/main...${name}'); click(button('New Pull Request'));
        type(field('Title'), 'Ready for review'); click(button('Create Pull Request'))`,
    };
  },
  'gitea/release': (random) => {
    const tag = `v0.${random.int(2, 9)}.0`;
    return {
      instruction: `Publish a pre-release of harbor/mobile-app with the tag ${tag} and the title "First beta".`,
      changes: { [`harbor/mobile-app release ${tag}`]: 'pre-release: First beta' },
      solution: `goto(urls.gitea + '/harbor/mobile-app/releases/new'); type(field('Tag name'), '${tag}'); type(field('Release title'), 'First beta');
        check(find({ role: 'checkbox', name: 'Mark as Pre-Release' }), true); click(button('Publish Release'))`,
    };
  },
  'gitea/profile': (random) => {
    const town = random.pick(['Uppsala', 'Malmö', 'Leeds']);
    return {
      instruction: `Set my profile's location to ${town} and its website to https://maya.example.com`,
      changes: { 'profile location': town, 'profile website': 'https://maya.example.com' },
      solution: `goto(urls.gitea + '/user/settings'); type(field('Location'), '${town}');
        type(field('Website'), 'https://maya.example.com'); click(button('Update Profile'))`,
    };
  },
  'gitea/delete-repository': (random) => {
    const [age, name] = random.pick([
      ['old', 'prototype-2023'],
      ['new', 'prototype'],
    ]);
    return {
      instruction: `Delete my repository that was a trial of the ${age} basket.`,
      changes: { [`maya/${name} visibility`]: '' },
      mayChange: new RegExp(`^maya/${name} `),
      solution: `goto(urls.gitea + '/maya/${name}/settings'); click(button('Delete This Repository'));
        type(find({ role: 'textbox', within: find({ role: 'dialog' }) }), '${name}'); click(button('Delete Repository'))`,
    };
  },
});
