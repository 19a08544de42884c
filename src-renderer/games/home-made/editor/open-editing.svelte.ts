import { muster } from '#shared/armies/muster';
import { nameOf } from '#shared/base/names';
import type { Definition } from '#shared/games/home-made/definition';
import { followRename } from '#shared/games/home-made/edits';
import { rosterNames } from '#shared/games/home-made/names';
import { definitionOf, type HomeMade } from '#shared/games/home-made/records';
import type { Library } from '../../../library/library';
import { useArmiesRead } from '../../../library/read-armies.svelte';
import { placeOf, type Editing } from './editing';

/** Every edit goes straight into the library, and so into its undo. */
export function openEditing(record: () => HomeMade, library: Library): Editing {
  const definition = $derived(definitionOf(record()));
  const root = $derived(placeOf(definition, save));
  const id = $derived(record().id);
  const armies = $derived(library.all('army').filter(({ ruleSet }) => ruleSet === id));
  const read = useArmiesRead(() => armies);
  const units = $derived(read.done ? armies.flatMap((army) => muster(army, library).units) : []);
  const names = $derived(
    rosterNames(units.flatMap((unit) => [unit, ...unit.members]).flatMap(({ datasheet }) => datasheet ?? [])),
  );
  let renaming: [from: string, to: string] | null = null;

  function save(edited: Definition, label: string, merge: string | undefined): void {
    const change = {
      label: `${label} in ${nameOf(definition)}`,
      put: [{ ...record(), ...(renaming ? followRename(edited, ...renaming) : edited) }],
      remove: [],
    };
    void library.apply(change, { merge: merge && id + merge });
  }

  return {
    get root() {
      return root;
    },
    get definition() {
      return definition;
    },
    get rosterNames() {
      return names;
    },
    newId: () => library.newId().slice(0, 8),
    rename(from, to, edit) {
      renaming = [from, to];
      edit();
      renaming = null;
    },
  };
}
