const KEY = 'replaced';

const SAID = {
  restored: 'The library has been restored.',
  moved: 'Sandtable now uses the library in the folder that you chose. Nothing was deleted from the old one.',
};

/** Nothing that a window holds, its undo history least of all, fits the library that has taken this one's place. */
export function reloadAfter(how: keyof typeof SAID): void {
  sessionStorage.setItem(KEY, SAID[how]);
  location.reload();
}

/** What to tell the user, once, in a window that has just loaded for that reason. */
export function whyReloaded(): string | null {
  const why = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return why;
}
