/** Keeps a pasted cell from running as a formula. Plain numbers keep their sign. */
export const neutralizeFormula = (cell: string): string =>
  /^\s*[=+\-@]/.test(cell) && Number.isNaN(Number(cell)) ? `'${cell}` : cell;
