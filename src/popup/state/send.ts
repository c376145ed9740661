import browser from 'webextension-polyfill';
import type { Fields, MessageType, Reply, Value } from '../../core/messages';
import { ProblemError } from '../../core/problem';

/** Asks the worker, and throws its refusal as a ProblemError. */
export async function send<Type extends MessageType>(type: Type, fields: Fields<Type>): Promise<Value<Type>> {
  const reply: Reply<Type> = await browser.runtime.sendMessage({ type, ...fields });
  if (!reply.ok) throw new ProblemError(reply.error.code, reply.error.message, reply.error.fix);
  return reply.value;
}
