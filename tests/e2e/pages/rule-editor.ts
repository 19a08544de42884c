import type { Locator, Page } from '@playwright/test';

/** The editor of a home-made rule set. */
export function ruleEditorOf(page: Page) {
  const sections = page.getByRole('navigation', { name: 'Sections' });
  const part = (name: string) => page.getByRole('group', { name, exact: true });
  const field = (label: string, within: Locator | Page = page) => within.getByLabel(label, { exact: true });
  return {
    sections,
    part,
    field,
    card: page.getByRole('region', { name: 'Sample card' }),
    odds: page.getByRole('region', { name: 'Odds' }),
    preview: page.getByRole('complementary', { name: 'Preview' }),
    open: (section: string) => sections.getByRole('link', { name: section }).click(),
    unfold: (name: string) => part(name).getByRole('button', { expanded: false }).first().click(),

    /** Adds a part, and types its name where the focus has gone. */
    async add(what: string, name?: string) {
      await page.getByRole('button', { name: `Add ${what}`, exact: true }).click();
      if (name) await page.keyboard.type(name);
    },

    async pickName(label: string, name: string) {
      await page.getByRole('button', { name: `Names for ${label}` }).click();
      await page.getByRole('button', { name, exact: true }).click();
    },
  };
}
