import { type Html, html } from '../../html';

const PATHS = {
  search: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM15 15l5 5',
  heart: 'M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.4 4.6 4.6 0 0 1 7.5 5.4z',
  down: 'M6 9l6 6 6-6',
  up: 'M12 4l7 8h-4v8H9v-8H5z',
  close: 'M6 6l12 12M18 6 6 18',
  bed: 'M3 6v13M3 15h18v4M21 15v-2a3 3 0 0 0-3-3h-8v5',
  bath: 'M3 12h18v2a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5zM6 12V5h4',
  pin: 'M12 21c-4-5-7-8-7-11a7 7 0 0 1 14 0c0 3-3 6-7 11z',
  swap: 'M8 20V5L4 9M16 4v15l4-4',
  bookmark: 'M6 4h12v17l-6-5-6 5z',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  logo: 'M4 20V10l8-6 8 6v10z',
};

export const icon = (name: keyof typeof PATHS): Html =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;
