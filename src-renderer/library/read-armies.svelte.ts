import { isRead, readArmies } from '#shared/armies/muster';
import type { Army } from '#shared/armies/records';
import { useLibrary } from './library';

/** Reads the files that hold some armies' units, whenever a component's armies change. */
export function useArmiesRead(armies: () => readonly (Army | undefined)[]): { readonly done: boolean } {
  const library = useLibrary();
  const done = $derived(armies().every((army) => !army || isRead(army, library)));
  $effect(() => void readArmies(library, armies()));
  return {
    get done() {
      return done;
    },
  };
}
