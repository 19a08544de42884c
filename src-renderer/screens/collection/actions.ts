import Copy from '@lucide/svelte/icons/copy';
import FileUp from '@lucide/svelte/icons/file-up';
import Kanban from '@lucide/svelte/icons/square-kanban';
import Merge from '@lucide/svelte/icons/merge';
import Pencil from '@lucide/svelte/icons/pencil';
import Printer from '@lucide/svelte/icons/printer';
import Split from '@lucide/svelte/icons/split';
import Swords from '@lucide/svelte/icons/swords';
import Trash from '@lucide/svelte/icons/trash-2';
import { duplicateEntries, namesOf } from '#shared/collection/edits';
import { quantityOf, type Entry } from '#shared/collection/entry';
import { CURRENCY } from '#shared/collection/show';
import { STAGES } from '#shared/collection/stages';
import type { Records } from '#shared/records/records';
import { readSetting } from '#shared/records/settings';
import { useLibrary } from '../../library/library';
import { useUndo } from '../../library/undo.svelte';
import { go, href } from '../../navigation/routes';
import { today } from '../../ui/calendar';
import { download } from '../../ui/download';
import type { MenuItem } from '../../ui/Menu.svelte';
import { useCollection } from './collection.svelte';

/** What can be done to one entry or to several. */
export function useActions(): (entries: readonly Entry[]) => MenuItem[] {
  const [library, collection, undo] = [useLibrary(), useCollection(), useUndo()];
  return (entries) => {
    const ids = (): string[] => entries.map(({ id }) => id);
    const ask = (what: 'edit' | 'merge' | 'split' | 'project' | 'army' | 'delete') => (): void =>
      void (collection.asking = { for: what, ids: ids() });
    function duplicate(): void {
      const change = duplicateEntries(entries, library);
      undo.offer(change, `Duplicated ${namesOf(entries)}.`);
      collection.sought = { id: change.put[0]!.id };
    }
    function print(): void {
      const all = entries.length > 1 && entries.length === library.all('entry').length;
      go(href('print', all ? { collection: 'all' } : { entries: ids().join(',') }));
    }
    const [only] = entries.length === 1 ? entries : [];
    return [
      { label: 'Edit…', icon: Pencil, keys: 'alt+e', run: ask('edit') },
      { label: 'Duplicate', icon: Copy, keys: 'alt+c', run: duplicate },
      only
        ? { label: 'Split…', icon: Split, keys: 'alt+s', disabled: quantityOf(only) < 2, run: ask('split') }
        : { label: 'Merge…', icon: Merge, keys: 'alt+m', run: ask('merge') },
      { label: 'Add to a project…', icon: Kanban, keys: 'alt+j', run: ask('project') },
      { label: 'Make an army…', icon: Swords, run: ask('army') },
      { label: 'Print', icon: Printer, run: print },
      { label: 'Delete…', icon: Trash, keys: 'mod+Backspace', danger: true, run: ask('delete') },
    ];
  };
}

export function exportsOf(what: string, entries: readonly Entry[], library: Records): MenuItem[] {
  return (['csv', 'xlsx'] as const).map((ending) => ({
    label: `Export ${what} as ${ending.toUpperCase()}`,
    icon: FileUp,
    disabled: entries.length === 0,
    async run() {
      const { exportCsv, exportXlsx } = await import('#shared/collection/sheets/export');
      const bytes = await (ending === 'csv' ? exportCsv : exportXlsx)(
        entries,
        readSetting(library, STAGES),
        readSetting(library, CURRENCY),
      );
      download(`Collection ${today()}.${ending}`, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    },
  }));
}
