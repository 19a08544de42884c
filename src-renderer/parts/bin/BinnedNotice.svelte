<script lang="ts">
  import { recover } from '#shared/armies/bin';
  import { nameOf } from '#shared/base/names';
  import type { Binnable } from '#shared/records/bin';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { record }: { record: Binnable } = $props();
  const library = useLibrary();
</script>

<Notice>
  {nameOf(record)} is in the bin.
  <Button small onclick={() => library.apply(recover(record, library))}>Restore</Button>
</Notice>
