// Run before the tests, so that a missing browser is downloaded or reported once and not by every test file.
import { runCommand } from './command';
import { findChrome } from './find-chrome';

await runCommand(() => console.log(`Browser tests use ${findChrome()}`));
