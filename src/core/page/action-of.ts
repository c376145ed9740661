import type { Call } from '../run/types';
import type { Ref } from '../tree/types';
import type { Direction, PageAction } from './actions';

/** The page action for a checked call that needs no secret, file or tab. */
export function actionOf({ do: name, args }: Call): PageAction {
  const [first, second, third] = args;
  const ref = first as Ref;
  switch (name) {
    case 'click':
      return { do: name, ref, at: third === undefined ? undefined : { x: Number(second), y: Number(third) } };
    case 'doubleClick':
    case 'rightClick':
    case 'hover':
      return { do: name, ref };
    case 'drag':
      return { do: name, ref, to: second as Ref };
    case 'scroll':
      return { do: name, direction: first as Direction, ref: second as Ref | undefined };
    case 'select':
      return { do: name, ref, labels: args.slice(1).map(String) };
    case 'check':
      return { do: name, ref, on: second !== false };
    case 'press':
      return { do: name, keys: String(first), ref: second as Ref | undefined };
    case 'back':
      return { do: name };
    default:
      throw new Error(`${name} is not a plain page action.`);
  }
}
