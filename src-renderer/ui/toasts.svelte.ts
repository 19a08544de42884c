import { createContext } from 'svelte';

export interface Toast {
  id: number;
  text: string;
  /** A problem stays until it is dismissed. */
  problem: boolean;
  action?: { label: string; run: () => void };
}

export interface Toasts {
  readonly shown: readonly Toast[];
  /** Says what was done, for a few seconds, in place of the last such message. */
  say(text: string, action?: Toast['action']): void;
  warn(text: string, action?: Toast['action']): void;
  dismiss(id: number): void;
}

export function createToasts(): Toasts {
  let shown = $state.raw<Toast[]>([]);
  let lastId = 0;
  return {
    get shown() {
      return shown;
    },
    say(text, action) {
      shown = [...shown.filter((toast) => toast.problem), { id: ++lastId, text, problem: false, action }];
    },
    warn(text, action) {
      shown = [
        ...shown.filter((toast) => toast.text !== text).slice(-2),
        { id: ++lastId, text, problem: true, action },
      ];
    },
    dismiss(id) {
      shown = shown.filter((toast) => toast.id !== id);
    },
  };
}

export const [useToasts, provideToasts] = createContext<Toasts>();
