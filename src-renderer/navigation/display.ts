import { href } from './routes';

/**
 * Opens a place in a second window, for a television, or brings that window forward. Its route has `?display`, for
 * which the app leaves out its masthead, and the screen shows a `Display`.
 */
export function openDisplay(path: string): void {
  window.open(`/${href(path, { display: '' })}`, `display-${path}`, 'popup,width=1280,height=720')?.focus();
}
