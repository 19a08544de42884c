<!-- @component Whichever dialog the screen is asking for. -->
<script lang="ts">
  import { useLibrary } from '../../../library/library';
  import EnrolDialog from '../../../parts/armies/EnrolDialog.svelte';
  import BinDialog from '../../../parts/bin/BinDialog.svelte';
  import { useCollection } from '../collection.svelte';
  import AddToProject from './AddToProject.svelte';
  import ColumnsDialog from './ColumnsDialog.svelte';
  import DeleteEntries from './DeleteEntries.svelte';
  import EditEntries from './EditEntries.svelte';
  import MergeEntries from './MergeEntries.svelte';
  import SplitEntry from './SplitEntry.svelte';
  import StagesDialog from './StagesDialog.svelte';
  import ViewsDialog from './ViewsDialog.svelte';

  const FOR_ENTRIES = {
    edit: EditEntries,
    merge: MergeEntries,
    split: SplitEntry,
    project: AddToProject,
    army: EnrolDialog,
    delete: DeleteEntries,
  };
  const OTHERS = { stages: StagesDialog, columns: ColumnsDialog, views: ViewsDialog, bin: BinDialog };

  const [library, collection] = [useLibrary(), useCollection()];
  const { asking } = $derived(collection);
  const entries = $derived(
    asking && 'ids' in asking ? asking.ids.flatMap((id) => library.get('entry', id) ?? []) : [],
  );
  const onclose = (): void => void (collection.asking = null);
</script>

{#if asking && !('ids' in asking)}
  {const Asked = $derived(OTHERS[asking.for])}
  <Asked {onclose} />
{:else if asking && entries.length > 0}
  {const Asked = $derived(FOR_ENTRIES[asking.for])}
  <Asked {entries} {onclose} />
{/if}
