/** A reload looks like a close until the page is back. */
const RELOAD_MS = 5000;

/** Gives a function to tell the count of windows to. Calls `closed` once there were some, and none has come back. */
export function afterLastWindow(closed: () => void): (windows: number) => void {
  let timer: NodeJS.Timeout | undefined;
  return (windows) => {
    clearTimeout(timer);
    if (windows === 0) timer = setTimeout(closed, RELOAD_MS).unref();
  };
}
