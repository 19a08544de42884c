/** Where the window is. `#/armies/ID?unit=U` is the screen `armies`, with the path `[ID]` and a query. */
export interface Route {
  screen: string;
  path: string[];
  query: URLSearchParams;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function parseRoute(hash: string): Route {
  const [, path = '', query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  const [screen = '', ...rest] = path.split('/').filter(Boolean).map(decode);
  return { screen, path: rest, query: new URLSearchParams(query) };
}

/** `href('play/new', { a: id })` is `#/play/new?a=…`. Values that are null or undefined are left out. */
export function href(path: string, query: Record<string, string | null | undefined> = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => typeof pair[1] === 'string');
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

/** Goes to a link's place. With `replace`, Back skips the present one, as suits a change of selection. */
export function go(link: string, { replace = false } = {}): void {
  if (link === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', link);
  // The browser's own event would come a frame later, and a quick key would reach the screen that was left.
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export type GoLater = (...to: Parameters<typeof go>) => boolean;

let latest: GoLater | null = null;
const forget = (): void => void (latest = null);

/**
 * The `go` for after a wait, such as a save. Take it before the wait. It stays put and gives false if the user has
 * since moved (even away and back) or asked for something else that waits, or has another dialog open.
 */
export function goLater(): GoLater {
  const [from, dialog] = [location.hash, document.querySelector(':modal')];
  const later: GoLater = (...to) => {
    const busy = ![null, dialog].includes(document.querySelector(':modal'));
    // The event for a link that has just been followed may be still to come.
    if (latest !== later || location.hash !== from || busy) return false;
    go(...to);
    return true;
  };
  addEventListener('hashchange', forget, { once: true });
  return (latest = later);
}
