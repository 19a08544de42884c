<!-- @component A field for a column's text, which offers the values that other entries have. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { commonValues, type Column } from '#shared/collection/columns';
  import { useLibrary } from '../../library/library';

  let { column, ...rest }: HTMLInputAttributes & { column: Column } = $props();
  const id = $props.id();
  const library = useLibrary();
  let values = $state.raw<string[]>([]);
</script>

<input
  dir="auto"
  autocomplete="off"
  list={column.holds === 'text' ? id : undefined}
  onfocus={() => (values = commonValues(library.all('entry'), column))}
  {...rest}
/>
<datalist {id}>
  {#each values as suggestion (suggestion)}<option value={suggestion}></option>{/each}
</datalist>
