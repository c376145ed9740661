import { keepBadge } from './badge';
import { offerContextMenu } from './context-menu';
import { keepOutlines } from './outlines';
import { bringPopupBack } from './popup';
import { listenForShortcuts } from './shortcuts';
import { welcomeOnInstall } from './welcome';

/** Everything by which the worker reaches the user, or is reached, while no view is open. Call once, at start-up. */
export function attendToUser(): void {
  welcomeOnInstall();
  keepBadge();
  keepOutlines();
  bringPopupBack();
  listenForShortcuts();
  offerContextMenu();
}
