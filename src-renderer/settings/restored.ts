const KEY = 'restored';

/** Nothing that a window holds, its undo history least of all, fits the library that has taken this one's place. */
export function reloadAfterRestore(): void {
  sessionStorage.setItem(KEY, 'yes');
  location.reload();
}

/** True once, in a window that has just loaded for that reason. */
export function wasJustRestored(): boolean {
  const restored = sessionStorage.getItem(KEY) !== null;
  sessionStorage.removeItem(KEY);
  return restored;
}
