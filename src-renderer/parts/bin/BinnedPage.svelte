<!-- @component Stands in for the page of a thing that is in the bin, which cannot be changed until it is restored. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { Binnable } from '#shared/records/bin';
  import Page from '../../ui/Page.svelte';
  import BinnedNotice from './BinnedNotice.svelte';

  let { record, back }: { record: Binnable; back: { href: string; label: string } } = $props();
</script>

<Page title={nameOf(record)} {back}><BinnedNotice {record} /></Page>
