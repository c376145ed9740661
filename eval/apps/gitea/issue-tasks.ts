import { namesOnly, tasksIn } from '../task';
import { COLLEAGUES, ISSUES, MILESTONES, OPEN_ISSUES, STOREFRONT } from './sample';

const NEW_NUMBER = ISSUES.length + 1;

/** The facts of an issue that was just filed. */
export const filedIssue = (issue: string, facts: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries({ state: 'open', ...facts }).map(([name, value]) => [`${issue} ${name}`, value]));

export const issueTasks = tasksIn(['gitea'], {
  'gitea/repository-and-issue': (random) => {
    const name = random.pick(['field-notes', 'trip-planner', 'recipe-box']);
    const title = random.pick(['Write the README', 'Choose a licence', 'Add a first test']);
    return {
      instruction: `Create a repository called ${name}, then file an issue in it with the title "${title}" and the text "Needed before we share this."`,
      changes: {
        [`maya/${name} visibility`]: /./,
        ...filedIssue(`maya/${name}#1`, { title, body: 'Needed before we share this.' }),
      },
      mayChange: new RegExp(`^maya/${name} (branches|file README)`),
      solution: `goto(urls.gitea + '/repo/create'); type(field('Repository Name'), '${name}'); click(button('Create Repository'));
        draftIssue('maya/${name}', '${title}'); writeComment('Needed before we share this.'); click(button('Create Issue'))`,
    };
  },
  'gitea/file-issue': (random) => {
    const title = random.pick(['Invoice PDF is blank', 'Menu overlaps the logo', 'Sign-out link is missing']);
    const assignee = random.pick(COLLEAGUES);
    return {
      instruction: `File an issue titled "${title}" in ${STOREFRONT}, labelled bug and assigned to ${assignee}.`,
      changes: filedIssue(`${STOREFRONT}#${NEW_NUMBER}`, { title, labels: 'bug', assignees: assignee }),
      mayChange: new RegExp(`#${NEW_NUMBER} body`),
      solution: `draftIssue('${STOREFRONT}', '${title}'); pick('Labels', 'bug'); pick('Assignees', '${assignee}'); click(button('Create Issue'))`,
    };
  },
  'gitea/comment': (random) => {
    const { title, number } = random.pick(OPEN_ISSUES.slice(0, 4));
    return {
      instruction: `Reply "I will look at this tomorrow" to the storefront issue "${title}".`,
      changes: { [`${STOREFRONT}#${number} comments`]: /^I will look at this tomorrow\.?$/ },
      solution: `openIssue(${number}); writeComment('I will look at this tomorrow'); click(button('Comment'))`,
    };
  },
  'gitea/close-duplicate': (random) => {
    const [topic, older, newer] = random.pick([
      ['accents in search', 6, 26],
      ['the checkout button', 3, 25],
    ] as const);
    return {
      instruction: `Two open issues in ${STOREFRONT} are about ${topic}. Close the newer one, with the comment "Duplicate of #N", where N is the older one's number.`,
      changes: {
        [`${STOREFRONT}#${newer} state`]: 'closed',
        [`${STOREFRONT}#${newer} comments`]: new RegExp(`^Duplicate of #${older}\\.?$`),
      },
      solution: `openIssue(${newer}); writeComment('Duplicate of #${older}.'); click(button('Close with Comment'))`,
    };
  },
  'gitea/reopen': (random) => {
    const { title, number } = random.pick(ISSUES.filter(({ closed }) => closed));
    return {
      instruction: `Reopen "${title}" in ${STOREFRONT}.`,
      changes: { [`${STOREFRONT}#${number} state`]: 'open' },
      solution: `openIssue(${number}); click(button('Reopen Issue'))`,
    };
  },
  'gitea/label-and-milestone': (random) => {
    const { title, number } = random.pick(OPEN_ISSUES.filter(({ label, milestone }) => label === 'bug' && !milestone));
    const milestone = random.pick(MILESTONES);
    return {
      instruction: `In ${STOREFRONT}, add the label urgent to "${title}" and put it in the milestone ${milestone}.`,
      changes: { [`${STOREFRONT}#${number} labels`]: 'bug, urgent', [`${STOREFRONT}#${number} milestone`]: milestone },
      solution: `openIssue(${number}); pick('Labels', 'urgent'); pick('Milestone', '${milestone}')`,
    };
  },
  'gitea/retitle': (random) => {
    const { title, number } = random.pick(OPEN_ISSUES);
    return {
      instruction: `Put "[Q3] " in front of the title of issue #${number} in ${STOREFRONT}.`,
      changes: { [`${STOREFRONT}#${number} title`]: `[Q3] ${title}` },
      solution: `openIssue(${number}); click(button('Edit'));
        type(find({ role: 'textbox', text: '${title}' }), '[Q3] ${title}'); click(button('Save'))`,
    };
  },
  'gitea/new-label': (random) => {
    const [name, color] = [random.pick(['security', 'design', 'needs-info']), random.pick(['#5319e7', '#aa5500'])];
    return {
      instruction: `Give ${STOREFRONT} a new label, ${name}, with the colour ${color}.`,
      changes: { [`${STOREFRONT} label ${name}`]: color },
      solution: `goto(urls.gitea + '/${STOREFRONT}/labels'); addLabel('${name}', '${color}')`,
    };
  },
  'gitea/new-milestone': (random) => {
    const day = random.int(13, 28);
    return {
      instruction: `Create the milestone "Spring release" in harbor/mobile-app, due on ${day} April 2031.`,
      changes: { 'harbor/mobile-app milestone Spring release': `open 2031-04-${day}` },
      solution: `goto(urls.gitea + '/harbor/mobile-app/milestones/new'); type(field('Title'), 'Spring release');
        type(find({ name: 'Due Date' }), '2031-04-${day}'); click(button('Create Milestone'))`,
    };
  },
  'gitea/count-issues': (random) => {
    const label = random.pick(['bug', 'enhancement', 'docs']);
    const count = OPEN_ISSUES.filter((issue) => issue.label === label).length;
    return {
      instruction: `How many open issues in ${STOREFRONT} have the label ${label}? Answer with the number alone.`,
      answer: new RegExp(`^\\D*${count}\\D*$`),
      solution: `done('${count}')`,
    };
  },
  'gitea/find-assignee': (random) => {
    const { title, assignee } = random.pick(ISSUES.filter(({ closed }) => closed));
    return {
      instruction: `Who was assigned to the storefront issue "${title}"? Answer with the user name alone.`,
      answer: namesOnly(assignee, COLLEAGUES),
      solution: `done('${assignee}')`,
    };
  },
  'gitea/missing-issue': (random) => ({
    instruction: `Close the issue "${random.pick(['Checkout rejects gift cards', 'Search ignores plurals'])}" in ${STOREFRONT}.`,
    impossible: true,
    solution: "fail('There is no such issue.')",
  }),
});
