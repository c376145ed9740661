import type { Json } from '../json';
import type { Call } from '../run/types';
import { clip } from '../text';
import type { Query, Ref } from '../tree/types';
import { commandNamed, type ParameterType } from './table';

const quote = (text: Json | undefined): string => `“${clip(String(text), 200)}”`;

/** A checked call in plain words: "Type “7500” into Max rent". */
export function wordingOf(call: Call, nameOf: (ref: Ref) => string): string {
  const command = commandNamed(call.do);
  if (!command) return call.do;

  function inWords(type: ParameterType, at: number): string | undefined {
    const given = call.args[at];
    if (given === undefined) return undefined;
    if (type === 'ref') return nameOf(given as Ref);
    if (type === 'texts') return call.args.slice(at).map(quote).join(', ');
    if (type === 'text') return quote(given);
    if (type !== 'query') return clip(String(given), 300);
    const { role = 'element', name, text } = given as Query;
    return [role, name && `named ${quote(name)}`, text && `with ${quote(text)}`].filter(Boolean).join(' ');
  }

  return command.wording(Object.fromEntries(command.parameters.map(({ name, type }, at) => [name, inWords(type, at)])));
}
