<script lang="ts">
  import { useLibrary } from '../library/library';
  import type { Route } from '../navigation/routes';
  import ManualDialog from '../screens/manual/ManualDialog.svelte';
  import { helpFor } from './help-pages';

  let { route, onclose }: { route: Route; onclose: () => void } = $props();
  const library = useLibrary();
</script>

<ManualDialog page={helpFor(route, library)} {onclose} />
