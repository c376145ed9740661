import { currentWatch, type Watch } from './watch';
import { wrap } from './wrap';

const MAX_FIRINGS = 3;
/** A short interval that an action starts is often an animation or a check for readiness, and soon cleared. */
const MAX_INTERVAL_MS = 300;

const queueMicrotask = window.queueMicrotask.bind(window);
/** Enough for the continuation of `await sleep()` to run. */
const MICROTASK_TURNS = 6;

/** The running code comes from a timer that the current action did not set. */
let ambient = false;

function markAmbient(): void {
  ambient = true;
  const clearAfter = (turns: number): void => {
    if (turns === 0) ambient = false;
    else queueMicrotask(() => clearAfter(turns - 1));
  };
  clearAfter(MICROTASK_TURNS);
}

const isLoop = (watch: Watch, delay: number): boolean => (watch.firings.get(delay) ?? 0) >= MAX_FIRINGS;

function trackTimers(name: 'setTimeout' | 'setInterval'): void {
  const repeats = name === 'setInterval';
  wrap(window, name, (call, [handler, given, ...rest]) => {
    if (typeof handler !== 'function') return call(handler, given, ...rest);
    const delay = Number(given) || 0;
    const watch = currentWatch();
    const id: number = call(
      function (this: unknown, ...args: unknown[]) {
        if (watch?.timers.has(id) && watch === currentWatch()) {
          watch.work++;
          watch.firings.set(delay, (watch.firings.get(delay) ?? 0) + 1);
          if (!repeats || isLoop(watch, delay)) watch.timers.delete(id);
        } else markAmbient();
        return Reflect.apply(handler, this, args);
      },
      given,
      ...rest,
    );
    if (watch && !ambient && !isLoop(watch, delay) && !(repeats && delay > MAX_INTERVAL_MS))
      watch.timers.set(id, delay);
    return id;
  });
}

export function watchTimers(): void {
  trackTimers('setTimeout');
  trackTimers('setInterval');
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    wrap(window, name, (call, [id]) => {
      currentWatch()?.timers.delete(id);
      return call(id);
    });
  }
  // React and other schedulers slice a long render with empty messages, and touch the DOM only at its end.
  wrap(MessagePort.prototype, 'postMessage', (call, args) => {
    const watch = currentWatch();
    if (watch && !ambient && !args[0]) watch.work++;
    return call(...args);
  });
}
