import { createRoot } from 'react-dom/client';
import { App } from './app';
import { loadDraft } from './state/draft';
import { navigate } from './state/route';
import { surface } from './state/surface';
import { followTabs } from './state/target';
import './styles/index.css';

document.documentElement.dataset.surface = surface;
const root = document.getElementById('root') as HTMLElement;
if (root.dataset.start && !location.hash) navigate(root.dataset.start, { replace: true });

await Promise.all([followTabs(), loadDraft()]);
createRoot(root).render(<App />);
