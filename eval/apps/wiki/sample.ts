export const STAFF = [
  { name: 'omar', fullName: 'Omar Haddad', phone: '4417', desk: 'B12' },
  { name: 'lena', fullName: 'Lena Vogt', phone: '4682', desk: 'A03' },
  { name: 'tomas', fullName: 'Tomas Reyes', phone: '4905', desk: 'C21' },
  { name: 'priya', fullName: 'Priya Nair', phone: '4238', desk: 'B07' },
];

export const NEWCOMERS = { ines: 'Ines Moreau', kofi: 'Kofi Mensah', yuki: 'Yuki Sato', sean: 'Seán Byrne' };

export const EXPENSE_LIMITS = { Hotel: '140', Dinner: '35', Taxi: '60' };

export const ACTION_ITEMS = [
  { task: 'Renew the shop certificate', owner: 'omar', done: false },
  { task: 'Order new card readers', owner: 'lena', done: true },
  { task: 'Archive last year’s orders', owner: 'priya', done: false },
  { task: 'Test the backup restore', owner: 'tomas', done: false },
];

/** Who takes the storefront issues that have each label. */
export const OWNERS = { bug: 'tomas', enhancement: 'priya', docs: 'lena' };

export const heading = (text: string): string => `====== ${text} ======\n\n`;
const table = (head: string[], rows: string[][]): string =>
  [`^ ${head.join(' ^ ')} ^`, ...rows.map((row) => `| ${row.join(' | ')} |`)].join('\n');
const bullets = (items: string[]): string => items.map((item) => `  * ${item}`).join('\n');

export const EXPENSES = `${heading('Expenses')}Claim within 30 days. The limits are in euros.\n\n${table(['Item', 'Limit'], Object.entries(EXPENSE_LIMITS))}`;
export const ONBOARDING = `${heading('Onboarding')}===== First day =====\n\n${bullets(['Collect a badge', 'Set up the laptop'])}\n\n===== First week =====\n\n${bullets(['Meet the support team', 'Ship a small change'])}`;
export const DEPLOYING = `${heading('Deploying')}Tag the release, wait for the checks, then run the deploy job.`;

/** Each page's revisions, oldest first. */
export const PAGES: Record<string, [author: string, text: string][]> = {
  start: [
    [
      'lena',
      heading('Harbor handbook') +
        bullets(
          [
            'handbook:onboarding',
            'handbook:expenses',
            'handbook:deploying',
            'handbook:owners',
            'team:start',
            'meetings:planning',
          ].map((id) => `[[${id}]]`),
        ),
    ],
  ],
  'handbook:onboarding': [
    ['lena', `${heading('Onboarding')}To be written.`],
    ['priya', ONBOARDING],
  ],
  'handbook:expenses': [['tomas', EXPENSES]],
  'handbook:deploying': [
    ['omar', `${heading('Deploying')}Ask Omar.`],
    ['lena', DEPLOYING],
    ['tomas', `${heading('Deploying')}asdf pasted into the wrong window`],
  ],
  'handbook:owners': [
    [
      'priya',
      `${heading('Issue owners')}Who takes a storefront issue, by its label.\n\n${table(['Label', 'Owner'], Object.entries(OWNERS))}`,
    ],
  ],
  'team:start': [['lena', heading('Team') + bullets(STAFF.map(({ name }) => `[[team:${name}]]`))]],
  ...Object.fromEntries(
    STAFF.map(({ name, fullName, phone, desk }) => [
      `team:${name}`,
      [[name, heading(fullName) + bullets([`Extension: ${phone}`, `Desk: ${desk}`])]],
    ]),
  ),
  'meetings:planning': [
    [
      'omar',
      `${heading('Planning meeting')}===== Action items =====\n\n${table(
        ['Task', 'Owner', 'Status'],
        ACTION_ITEMS.map(({ task, owner, done }) => [task, owner, done ? 'done' : 'open']),
      )}`,
    ],
  ],
  'archive:printers': [['omar', `${heading('Printers')}The printer on the second floor needs the code 7731.`]],
  'archive:parking': [['tomas', `${heading('Parking')}The gate of the car park opens with the code 5208.`]],
};
