import type { Page } from '@playwright/test';

export interface Seen {
  clock: string;
  asked: string;
  /** How many dice are asked for, if any. */
  dice: number;
  options: { key: string | null; label: string }[];
  /** The letters of the units that a form has rows for. */
  rows: string[];
}

/** What a player sees of the prompt, or null once there is none. */
export function look(page: Page): Promise<Seen | null> {
  return page.evaluate(() => {
    const prompt = document.querySelector('[aria-label=Prompt]');
    if (!prompt) return null;
    const all = (selector) => [...prompt.querySelectorAll(selector)];
    return {
      clock: document.querySelector('h1').textContent,
      asked: prompt.querySelector('h2').textContent,
      dice: all('[aria-label="Die to throw"]').length,
      options: all('[aria-label=Options] button').map((button) => ({
        key: button.getAttribute('aria-keyshortcuts'),
        label: button.lastElementChild.textContent,
      })),
      rows: all('[aria-label=Questions] kbd').map((cap) => cap.textContent.toLowerCase()),
    };
  });
}

/** The keys of the options that pick a unit. */
export const unitKeys = ({ options }: Seen) =>
  options.flatMap(({ key }) => (key && /[a-z]/.test(key) ? [key] : []));

/**
 * Plays by keyboard alone until the game ends, or until `keysFor` gives null. Where it gives nothing, what
 * is offered is taken. Gives every prompt that was seen.
 */
export async function playOn(
  page: Page,
  keysFor: (seen: Seen) => string[] | null | undefined,
): Promise<Seen[]> {
  const history = [];
  for (let seen = await look(page); seen; seen = await look(page)) {
    const keys = keysFor(seen);
    if (keys === null) break;
    if (history.push(seen) > 800) throw new Error(`The game goes on for ever, now at: ${seen.asked}`);
    for (const key of keys ?? [seen.dice || seen.options.length > 0 ? 'Space' : 'Enter'])
      await page.keyboard.press(key);
  }
  return history;
}
