import type { Wordings } from '../framework/look';

export const labels = {
  from: ['Starting point', 'Start', 'From'],
  to: ['Destination', 'Choose destination', 'To'],
  search: ['Get directions', 'Directions', 'Show directions'],
  details: ['Details', 'Route details'],
  back: ['All routes', 'Back to all routes'],
  save: ['Save route', 'Save this route'],
  add: ['Add stop', 'Add as a stop'],
} satisfies Record<string, Wordings>;
