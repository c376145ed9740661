import { serveScriptedModel } from '../../../eval/harness/scripted-model';

export const INSTRUCTION = 'Search for 2-bed homes in Bristol with parking, up to £1,600 a month.';

/** Each step's plan item, title, target as the prompt shows it, and program. */
const STEPS = [
  ['Search in Bristol', 'enter the town', /combobox "?Location/, (ref) => `type(${ref}, 'Bristol')`],
  ['Search in Bristol', 'run the search', /button "?Search/],
  ['Choose the bedrooms', 'open Bedrooms', /button "?Bedrooms/],
  ['Choose the bedrooms', 'choose 3 bedrooms', /radio "?3/, (ref) => `check(${ref}, true)`],
  ['Choose the bedrooms', 'choose 2 bedrooms', /radio "?2/, (ref) => `check(${ref}, true)`],
  ['Choose the bedrooms', 'apply the bedrooms', /button "?Apply/],
  ['Limit the price', 'open Price', /button "?Price/],
  ['Limit the price', 'set the max rent', /textbox "?Max rent/, (ref) => `type(${ref}, '1600')`],
  ['Limit the price', 'apply the price', /button "?Apply/],
  ['Require parking in Amenities', 'open Amenities', /button "?Amenities/],
  ['Require parking in Amenities', 'require parking', /checkbox "?Parking/, (ref) => `check(${ref}, true)`],
  ['Require parking in Amenities', 'apply the amenities', /button "?Apply/],
];

export const TITLES = STEPS.map(([, title]) => title);
export const MISTAKE = 'choose 3 bedrooms';

/** Plays a model that searches the rentals site, makes one mistake, and knows the page only from its prompts. */
export function serveSearcher() {
  let next = 0;
  return serveScriptedModel((prompt) => {
    const rest = STEPS.slice(next++);
    if (rest.length === 0) return { plan: [], step: 'report', program: `done('The search is on the page.')` };
    const [[, step, target, program = (ref) => `click(${ref})`]] = rest;
    const [, ref] = new RegExp(`\\[(\\d+) ${target.source}`).exec(prompt.slice(prompt.indexOf('<page>'))) ?? [];
    const plan = [...new Set(rest.map(([item]) => item))];
    return { plan, step, program: ref ? program(ref) : `fail(${JSON.stringify(`The prompt has no ${target}.`)})` };
  });
}
