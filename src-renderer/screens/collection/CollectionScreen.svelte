<script lang="ts">
  import type { Route } from '../../navigation/routes';
  import { SECTIONS } from './sections';

  let { route }: { route: Route } = $props();
  const section = $derived(SECTIONS.find(({ id }) => id === route.path[0]) ?? SECTIONS[0]!);
</script>

{#await section.load()}<div aria-busy="true"></div>{:then { default: View }}<View {route} />{/await}
