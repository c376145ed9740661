const CONTROL = /\[(\d+) (\w+)(?: ("(?:[^"\\]|\\.)*")(?:"(?:[^"\\]|\\.)*"|[^\]"])*| ([^\]]*))?\]/g;

/** The ref of the control with this name in a prompt's page, as a model would read it off. */
export function refIn(prompt: string, name: string): number {
  for (const [, ref, , quoted, bare] of prompt.slice(prompt.lastIndexOf('<page>')).matchAll(CONTROL)) {
    if ((quoted ? JSON.parse(quoted) : bare) === name) return Number(ref);
  }
  throw new Error(`The prompt shows no control named ${name}.`);
}
