import { createContext } from 'svelte';
import type { Army } from '#shared/armies/records';

/** How an import starts. With no source, the dialog asks for one. */
export interface ImportRequest {
  /** A file, or pasted text. */
  source?: File | string;
  /** The army to add to, whose rule set the table must then be for. */
  army?: Army;
}

/** What a screen can ask of the frame around it. */
export interface Frame {
  startImport(request?: ImportRequest): void;
}

export const [useShell, provideShell] = createContext<Frame>();
