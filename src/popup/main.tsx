import { createRoot } from 'react-dom/client';
import { App } from './app';
import { loadDraft } from './state/draft';
import { navigate } from './state/route';
import { surface, takeOpeningPath } from './state/surface';
import { followTabs } from './state/target';
import './styles/index.css';

document.documentElement.dataset.surface = surface;
const root = document.getElementById('root') as HTMLElement;
const [start = root.dataset.start] = await Promise.all([takeOpeningPath(), followTabs(), loadDraft()]);
if (start && !location.hash) navigate(start, { replace: true });
createRoot(root).render(<App />);
