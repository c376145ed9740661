import { createRoot } from 'react-dom/client';

/** Renders the widget that the page names in its `data-widget`. */
export function show(widgets) {
  const root = document.querySelector('[data-widget]');
  createRoot(root).render(widgets[root.dataset.widget]);
}
