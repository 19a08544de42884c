// A chord is a `KeyboardEvent.key` after any of `mod+`, `alt+` and `shift+`: `r`, `?`, `Space`, `mod+shift+z`.
// `mod` is Cmd on a Mac and Ctrl elsewhere.

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  shift: 'Shift',
};

function partsOf(chord: string): string[] {
  return chord.split(/\+(?=.)/);
}

/** A letter goes by its key's place on a keyboard of another script, and where a Mac's Option makes it an accent. */
function keyOf({ key, code, altKey }: Press): string {
  if (key === ' ') return 'space';
  const place = /^Key([A-Z])$/.exec(code)?.[1];
  const disguised = /^[^ -~]$/.test(key) || (altKey && key === 'Dead');
  return (place && disguised ? place : key).toLowerCase();
}

export function matchesChord(chord: string, press: Press): boolean {
  const parts = partsOf(chord.toLowerCase());
  const key = parts.at(-1)!;
  // Whether a sign or a digit takes Shift depends on the keyboard's layout.
  const shiftCounts = !/^[^a-z]$/.test(key);
  return (
    keyOf(press) === key &&
    parts.includes('mod') === (press.ctrlKey || press.metaKey) &&
    parts.includes('alt') === press.altKey &&
    (!shiftCounts || parts.includes('shift') === press.shiftKey)
  );
}

/** What is written on each key of a chord. */
export function capsOf(chord: string, mac: boolean): string[] {
  const names: Record<string, string> = { ...NAMES, mod: mac ? '⌘' : 'Ctrl', alt: mac ? '⌥' : 'Alt' };
  return partsOf(chord).map((part) => names[part] ?? (part.length === 1 ? part.toUpperCase() : part));
}
