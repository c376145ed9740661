import { Bookmark, History, Maximize2, MousePointerClick, PanelRight, Play, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import logo from './icons/icon.svg';
import { openFullPage, openPanel, surface } from './state/surface';
import { IconButton } from './ui/button';

const SCREENS = [
  { path: 'run', label: 'Agent', icon: Play },
  { path: 'actions', label: 'Actions', icon: MousePointerClick },
  { path: 'tasks', label: 'Tasks', icon: Bookmark },
  { path: 'history', label: 'History', icon: History },
  { path: 'settings', label: 'Settings', icon: Settings },
];

export function Header({ current }: { current: string }): ReactNode {
  return (
    <header className="header">
      {/* The browser puts its own title above the panel. */}
      {surface !== 'panel' && (
        <div className="brand">
          <img src={logo} alt="" width={22} height={22} />
          <span>Surefoot</span>
        </div>
      )}
      <nav aria-label="Main">
        {SCREENS.map(({ path, label, icon: Icon }) => (
          <a key={path} href={`#/${path}`} aria-current={path === current ? 'page' : undefined}>
            <Icon aria-hidden />
            {label}
          </a>
        ))}
      </nav>
      {surface === 'popup' && <IconButton icon={PanelRight} label="Open in the side panel" onClick={openPanel} />}
      {surface !== 'page' && <IconButton icon={Maximize2} label="Open as a full page" onClick={() => openFullPage()} />}
    </header>
  );
}
