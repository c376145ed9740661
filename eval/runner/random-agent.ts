import type { Script } from '../harness/scripted-model';
import type { Random } from '../random';
import { controlsIn, isUsable, optionsOf, type ShownControl } from '../shown-page';

/** Gives runs about as long as the reference paths. */
const CHANCE_OF_ENDING = 0.1;
const FIELDS = ['textbox', 'searchbox', 'combobox', 'spinbutton'];

function callOn(control: ShownControl, random: Random, words: string[]): object {
  const { ref, role } = control;
  const options = optionsOf(control);
  if (options.length > 0) return { do: 'select', ref, labels: [random.pick(options)] };
  return FIELDS.includes(role) ? { do: 'type', ref, text: random.pick(words) } : { do: 'click', ref };
}

/** Uses any control that the prompt shows, types words of the instruction, and ends at random with `done` or `fail`. */
export function randomAgent(random: Random, instruction: string): Script {
  const words = instruction.match(/[\p{L}\p{N}]+/gu) ?? [instruction];
  return (prompt) => {
    const controls = controlsIn(prompt).filter(isUsable);
    if (controls.length === 0 || random.chance(CHANCE_OF_ENDING)) {
      return { step: 'stop', program: [{ do: random.pick(['done', 'fail']) }] };
    }
    const control = random.pick(controls);
    return { step: `try the ${control.role} ${control.name}`, program: [callOn(control, random, words)] };
  };
}
