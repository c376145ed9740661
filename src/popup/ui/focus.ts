/** A ref for an element that replaces the one with the focus, so that the keyboard keeps its place. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** A ref for a result that may appear below the edge of the view. */
export const revealed = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });
