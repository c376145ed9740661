import type { Application } from '../job';
import { start } from './server';
import { set1 } from './set-1';
import { set2 } from './set-2';
import { set3 } from './set-3';
import { set4 } from './set-4';
import { set5 } from './set-5';
import { set6 } from './set-6';
import { set7 } from './set-7';
import { set8 } from './set-8';

/** Django's admin site, with the applications that Django itself ships. */
export const django: Application = {
  name: 'Django admin 5.2',
  jobs: [set1, set2, set3, set4, set5, set6, set7, set8],
  start,
};
