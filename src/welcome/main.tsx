import { createRoot } from 'react-dom/client';
// No script can be injected into an extension's page, so this one loads it, and runs here are real runs.
// The agent can operate whatever is on this page: nothing that approves, or changes a setting, may be put on it.
import '../content/index';
import '../popup/styles/index.css';
import { Welcome } from './welcome';
import './welcome.css';

createRoot(document.getElementById('root') as HTMLElement).render(<Welcome />);
