import { namesOnly, tasksIn } from '../task';
import { DEPLOYING, EXPENSE_LIMITS, EXPENSES, heading, NEWCOMERS, ONBOARDING, STAFF } from './sample';

/** Holds for the same words and markup, however they are spaced. */
const sameWords =
  (wanted: string) =>
  (text: string): boolean =>
    text.replace(/\s/g, '') === wanted.replace(/\s/g, '');

const rewriting = (id: string, text: string) => ({
  changes: { [`page ${id}`]: sameWords(text) },
  solution: `editPage('${id}', ${JSON.stringify(text)})`,
});

export const wikiTasks = tasksIn(['wiki'], {
  'wiki/new-page': (random) => {
    const sentence = `Everyone has ${random.int(25, 32)} days a year.`;
    return {
      instruction: `Create the page handbook:holidays with the top-level heading "Holidays" and under it the sentence "${sentence}"`,
      ...rewriting('handbook:holidays', heading('Holidays') + sentence),
    };
  },
  'wiki/change-value': (random) => {
    const [item, limit] = random.pick(Object.entries(EXPENSE_LIMITS));
    return {
      instruction: `On the Expenses page, raise the ${item.toLowerCase()} limit by 15 euros.`,
      ...rewriting('handbook:expenses', EXPENSES.replace(`| ${limit} |`, `| ${Number(limit) + 15} |`)),
    };
  },
  'wiki/add-item': (random) => {
    const item = random.pick(['Read the safety notice', 'Join the team chat']);
    return {
      instruction: `Add "${item}" as the last item of the First day list on the Onboarding page.`,
      ...rewriting('handbook:onboarding', ONBOARDING.replace('laptop', `laptop\n  * ${item}`)),
    };
  },
  'wiki/restore': () => ({
    instruction: 'The latest edit of the Deploying page was a mistake. Bring back the version before it.',
    ...rewriting('handbook:deploying', DEPLOYING),
  }),
  'wiki/delete-page': (random) => {
    const name = random.pick(['printers', 'parking']);
    return {
      instruction: `Delete the ${name} page from the wiki's archive.`,
      ...rewriting(`archive:${name}`, ''),
    };
  },
  'wiki/search': (random) => {
    const [question, code] = random.pick([
      ['does the printer on the second floor need', '7731'],
      ['opens the gate of the car park', '5208'],
    ]);
    return {
      instruction: `Which code ${question}? It is somewhere in the wiki.`,
      answer: namesOnly(`${code}`, ['7731', '5208']),
      solution: `done('${code}')`,
    };
  },
  'wiki/first-author': () => ({
    instruction: 'Who wrote the very first version of the Onboarding page? Answer with the name alone.',
    answer: namesOnly(
      'lena',
      STAFF.map(({ name }) => name),
    ),
    solution: "done('Lena Vogt')",
  }),
  'wiki/new-account': (random) => {
    const [name, fullName] = random.pick(Object.entries(NEWCOMERS));
    return {
      instruction: `Add a wiki account for ${fullName}: user name ${name}, email ${name}@example.com, password change-me-soon. Do not notify them.`,
      changes: { [`account ${name}`]: `${fullName}; ${name}@example.com; user` },
      solution: `addAccount('${name}', '${fullName}')`,
    };
  },
});
