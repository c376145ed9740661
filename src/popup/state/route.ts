import { create } from 'zustand';

const readRoute = (): { route: string[] } => ({ route: location.hash.split('/').slice(1) });

const useLocation = create(readRoute);
addEventListener('hashchange', () => useLocation.setState(readRoute()));

/** The parts of the address after `#/`, such as `['history', runId]`. */
export const useRoute = (): string[] => useLocation(({ route }) => route);

export function navigate(path: string, { replace = false } = {}): void {
  location[replace ? 'replace' : 'assign'](`#/${path}`);
  useLocation.setState(readRoute());
}
