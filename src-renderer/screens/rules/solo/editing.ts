import { tick } from 'svelte';
import type { OwnSoloSet } from '#shared/solo/records';

export interface Editing {
  set: OwnSoloSet;
  /** Edits with the same `merge` that follow each other are one undo. */
  save: (set: OwnSoloSet, merge?: string) => void;
}

/** Takes the focus to a row that has just been added. */
export async function focusRow(id: string): Promise<void> {
  await tick();
  const row = document.querySelector(`[data-row="${id}"]`);
  (row?.querySelector<HTMLElement>('[data-first]') ?? row?.querySelector('input'))?.focus();
}

/** Whether a paste is of several lines, and so is meant for the whole table or deck. */
export function linesPasted(event: ClipboardEvent): string | null {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!text.trim().includes('\n')) return null;
  event.preventDefault();
  return text;
}
