export const COLLEAGUES = ['omar', 'lena', 'tomas', 'priya'];
export const STOREFRONT = 'harbor/storefront';

export const LABELS = { bug: 'd73a4a', enhancement: '0e8a16', docs: '1d76db', stale: '999999', urgent: 'e99695' };
export const MILESTONES = ['v1.4', 'v1.5', 'v2.0'];

export const REPOSITORIES = {
  [STOREFRONT]: 'The web shop',
  'harbor/billing': 'Invoices and payments',
  'harbor/billing-legacy': 'The invoice service that billing replaced',
  'harbor/mobile-app': 'The shop for phones',
  'maya/notes': 'Working notes',
  'maya/prototype': 'A trial of the new basket',
  'maya/prototype-2023': 'A trial of the old basket',
};

export const BILLING_SETTINGS = { retry_limit: '7', timeout_seconds: '45', batch_size: '250' };

/** Branches of harbor/billing, each with one new file. Those with a title have a pull request. */
export const BRANCHES = [
  { name: 'round-totals', pull: 'Round totals to whole cents' },
  { name: 'round-tax', pull: 'Round tax on each line' },
  { name: 'credit-notes' },
  { name: 'late-fees' },
];

type Row = [title: string, author: string, label: string, assignee: string, milestone: string, closed?: 'closed'];

const ROWS: Row[] = [
  ['Basket forgets its items after signing in', 'omar', 'bug', 'lena', 'v1.4', 'closed'],
  ['Show delivery dates on the product page', 'priya', 'enhancement', 'tomas', 'v1.4', 'closed'],
  ['Checkout button does nothing on a second click', 'lena', 'bug', 'omar', 'v1.5'],
  ['Describe the release process', 'tomas', 'docs', 'priya', ''],
  ['Support the old catalogue feed', 'omar', 'stale', '', ''],
  ['Search ignores accents', 'priya', 'bug', 'tomas', 'v1.5'],
  ['Let customers save a basket for later', 'lena', 'enhancement', '', 'v2.0'],
  ['Voucher codes are case sensitive', 'tomas', 'bug', 'priya', 'v1.4', 'closed'],
  ['Product photos load slowly', 'omar', 'bug', '', ''],
  ['Try a darker footer', 'priya', 'stale', '', ''],
  ['Add gift wrapping', 'lena', 'enhancement', 'omar', 'v2.0'],
  ['Order emails have no subject', 'tomas', 'bug', 'lena', 'v1.5', 'closed'],
  ['Explain the tax settings', 'omar', 'docs', '', ''],
  ['Sort reviews by date', 'priya', 'enhancement', 'lena', 'v1.5'],
  ['Postcode field rejects spaces', 'lena', 'bug', '', ''],
  ['Compare two products side by side', 'tomas', 'enhancement', '', ''],
  ['Move the newsletter box', 'lena', 'stale', '', ''],
  ['Stock count goes below zero', 'omar', 'bug', 'priya', 'v1.5'],
  ['Offer payment by invoice', 'priya', 'enhancement', 'tomas', 'v1.4', 'closed'],
  ['List the supported browsers', 'tomas', 'docs', 'omar', ''],
  ['Wish list sharing', 'omar', '', '', ''],
  ['Price filter', 'lena', '', '', ''],
  ['Currency switch', 'priya', '', '', ''],
  ['Return labels', 'tomas', '', '', ''],
  ['Checkout button is dead after going back', 'priya', 'bug', '', ''],
  ['Search misses words with accents', 'omar', 'bug', '', ''],
  ['Recently viewed products', 'lena', 'enhancement', 'priya', ''],
  ['Translate the help pages', 'tomas', 'docs', 'lena', 'v2.0'],
];

/** Whether an issue without a label reports a fault or asks for something shows only in its text. */
export const UNTRIAGED: Record<string, { label: string; body: string }> = {
  'Wish list sharing': {
    label: 'enhancement',
    body: 'It would be nice if customers could send their list to a friend.',
  },
  'Price filter': { label: 'bug', body: 'Since Monday, setting a highest price gives an error page.' },
  'Currency switch': { label: 'bug', body: 'After switching to euros the total is still in pounds, which is wrong.' },
  'Return labels': { label: 'enhancement', body: 'Could we let customers print a return label themselves?' },
};

export const ISSUES = ROWS.map(([title, author, label, assignee, milestone, closed], index) => ({
  number: index + 1,
  title,
  author,
  label,
  assignee,
  milestone,
  closed: closed !== undefined,
  body: UNTRIAGED[title]?.body ?? `Raised by the support team under ticket S-${4100 + index * 37}.`,
}));
export type Issue = (typeof ISSUES)[number];

export const OPEN_ISSUES = ISSUES.filter((issue) => !issue.closed);
