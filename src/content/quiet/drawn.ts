/** A frame that is out of view may be denied its animation frames. */
const MAX_WAIT_MS = window === top ? 500 : 100;

export function drawn(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    setTimeout(resolve, MAX_WAIT_MS);
    requestAnimationFrame(() => setTimeout(resolve));
  });
}
