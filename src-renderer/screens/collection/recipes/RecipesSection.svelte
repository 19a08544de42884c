<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../../library/library';
  import type { Route } from '../../../navigation/routes';
  import SectionPage from '../SectionPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
</script>

<SectionPage section={route.path[0]!}>
  <ul>
    {#each library.all('recipe') as each (each.id)}<li>{nameOf(each)}</li>{/each}
  </ul>
</SectionPage>
