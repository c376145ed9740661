import { filedIssue } from './gitea/issue-tasks';
import { COLLEAGUES, ISSUES, type Issue, OPEN_ISSUES, STOREFRONT, UNTRIAGED } from './gitea/sample';
import { type AppTask, hasRows, tasksIn } from './task';
import { ACTION_ITEMS, NEWCOMERS, OWNERS, STAFF } from './wiki/sample';

const titles = (issues: Issue[]): string[] => issues.map(({ title }) => title);
const csv = (rows: string[][]): string => rows.map((row) => row.join(',')).join('\n');
const eachIssue = (issues: Issue[], facts: (issue: Issue) => Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    issues.flatMap((issue) =>
      Object.entries(facts(issue)).map(([name, value]) => [`${STOREFRONT}#${issue.number} ${name}`, value]),
    ),
  );

const inGitea = tasksIn(['gitea'], {
  'jobs/triage': () => {
    const issues = OPEN_ISSUES.filter(({ label }) => !label);
    const labelOf = ({ title }: Issue): string => UNTRIAGED[title]?.label ?? '';
    return {
      instruction: `Read each open issue in ${STOREFRONT} that has no label. Label it bug if it reports something broken, and enhancement if it asks for something new.`,
      changes: eachIssue(issues, (issue) => ({ labels: labelOf(issue) })),
      solution: issues.map((issue) => `openIssue(${issue.number}); pick('Labels', '${labelOf(issue)}')`).join(';'),
    };
  },
  'jobs/close-stale': () => {
    const issues = OPEN_ISSUES.filter(({ label }) => label === 'stale');
    const comments = 'Closing after a year without news';
    return {
      instruction: `Close every open issue labelled stale in ${STOREFRONT}, each with the comment "${comments}"`,
      changes: eachIssue(issues, () => ({ state: 'closed', comments })),
      solution: issues
        .map(({ number }) => `openIssue(${number}); writeComment('${comments}'); click(button('Close with Comment'))`)
        .join(';'),
    };
  },
  'jobs/collect-issues': () => {
    const rows = OPEN_ISSUES.map(({ number, title, author }) => [`${number}`, title, author]);
    return {
      instruction: `Give me a table of all the open issues in ${STOREFRONT}, with the number, the title and who opened it.`,
      answer: hasRows(rows, titles(ISSUES.filter(({ closed }) => closed))),
      solution: `done(${JSON.stringify(csv(rows))})`,
    };
  },
  'jobs/attach-log': (random) => {
    const { title, number } = random.pick(OPEN_ISSUES.filter(({ label }) => label === 'bug'));
    const text = 'ERROR request timed out after 30 s\n';
    return {
      instruction: `Add a comment "Log from this morning" to "${title}" in ${STOREFRONT}, with server.log attached.`,
      files: [{ name: 'server.log', type: 'text/plain', text }],
      changes: {
        [`${STOREFRONT}#${number} files`]: `server.log ${text.length}`,
        [`${STOREFRONT}#${number} comments`]: /^Log from this morning/,
      },
      solution: `openIssue(${number}); writeComment('Log from this morning'); upload(find({ name: 'Drop files' }), 'server.log');
        waitFor('Remove file'); click(button('Comment'))`,
    };
  },
  'jobs/labels-from-rows': (random) => {
    const colours = { ios: '#1f6feb', android: '#2da44e', tablet: '#bf8700', offline: '#8250df', push: '#cf222e' };
    const rows = random.sample(Object.entries(colours), 4);
    return {
      instruction: `Create a label in harbor/mobile-app for each row of this sheet:\nname,colour\n${csv(rows)}`,
      changes: Object.fromEntries(rows.map(([name, color]) => [`harbor/mobile-app label ${name}`, color])),
      solution: `goto(urls.gitea + '/harbor/mobile-app/labels'); for (const row of ${JSON.stringify(rows)}) addLabel(...row)`,
    };
  },
});

const inWiki = tasksIn(['wiki'], {
  'jobs/phone-list': () => {
    const rows = STAFF.map(({ fullName, phone, desk }) => [fullName, phone, desk]);
    return {
      instruction: `Each person on the Team page has a page of their own. Make a page team:phones with one table of everyone's full name, extension and desk.`,
      changes: { 'page team:phones': (text) => text.includes('|') && hasRows(rows)(text) },
      solution: `editPage('team:phones', ${JSON.stringify(rows.map((row) => `| ${row.join(' | ')} |`).join('\n'))})`,
    };
  },
  'jobs/accounts-from-rows': (random) => {
    const people = random.sample(Object.entries(NEWCOMERS), 3);
    return {
      instruction: `Add a wiki account for each row, with the password change-me-soon and no notification:\nuser,name,email\n${csv(people.map((row) => [...row, `${row[0]}@example.com`]))}`,
      changes: Object.fromEntries(
        people.map(([name, fullName]) => [`account ${name}`, `${fullName}; ${name}@example.com; user`]),
      ),
      solution: `for (const row of ${JSON.stringify(people)}) addAccount(...row)`,
    };
  },
});

const fromWiki = tasksIn(['wiki', 'gitea'], {
  'jobs/actions-to-issues': (_, { gitea }) => {
    const items = ACTION_ITEMS.filter(({ done }) => !done);
    return {
      instruction: `For each open action item of the planning meeting, in order, file an issue in ${gitea}/harbor/mobile-app with the task as its title, assigned to its owner.`,
      changes: Object.assign(
        {},
        ...items.map(({ task, owner }, index) =>
          filedIssue(`harbor/mobile-app#${index + 1}`, { title: task, assignees: owner }),
        ),
      ),
      mayChange: /^harbor\/mobile-app#\d body/,
      solution: items
        .map(
          ({ task, owner }) =>
            `draftIssue('harbor/mobile-app', '${task}'); pick('Assignees', '${owner}'); click(button('Create Issue'))`,
        )
        .join(';'),
    };
  },
  'jobs/assign-by-owners': (_, { gitea }) => {
    const issues = OPEN_ISSUES.filter(({ label, assignee }) => label === 'bug' && !assignee);
    return {
      instruction: `The wiki's Issue owners page says who takes bugs. Assign that person to every open bug in ${gitea}/${STOREFRONT} that has no assignee yet.`,
      changes: eachIssue(issues, () => ({ assignees: OWNERS.bug })),
      solution: issues.map(({ number }) => `openIssue(${number}); pick('Assignees', '${OWNERS.bug}')`).join(';'),
    };
  },
});

const fromGitea = tasksIn(['gitea', 'wiki'], {
  'jobs/release-notes': (_, { wiki }) => {
    const shipped = ISSUES.filter(({ milestone }) => milestone === 'v1.4');
    return {
      instruction: `Make a page releases:v1.4 in the wiki at ${wiki} that lists the titles of the issues in the milestone v1.4 of ${STOREFRONT}, one a line.`,
      changes: {
        'page releases:v1.4': hasRows(
          titles(shipped).map((title) => [title]),
          titles(ISSUES.filter((issue) => !shipped.includes(issue))),
        ),
      },
      solution: `editPage('releases:v1.4', ${JSON.stringify(
        titles(shipped)
          .map((title) => `  * ${title}`)
          .join('\n'),
      )})`,
    };
  },
  'jobs/workload': (_, { wiki }) => {
    const counts = COLLEAGUES.map((name) => [
      name,
      `${OPEN_ISSUES.filter(({ assignee }) => assignee === name).length}`,
    ]);
    return {
      instruction: `Count the open issues of ${STOREFRONT} that are assigned to each of ${COLLEAGUES.join(', ')}. Put a table of user name and count on a new page team:workload in the wiki at ${wiki}`,
      changes: { 'page team:workload': hasRows(counts) },
      solution: `editPage('team:workload', ${JSON.stringify(counts.map((row) => `| ${row.join(' | ')} |`).join('\n'))})`,
    };
  },
});

/** Longer work of the kinds that people bring: triage, copying between sites, collecting, attaching, row by row. */
export const jobs: AppTask[] = [...inGitea, ...inWiki, ...fromWiki, ...fromGitea];
