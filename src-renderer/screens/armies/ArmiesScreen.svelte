<script lang="ts">
  import { useLibrary } from '../../library/library';
  import { href, type Route } from '../../navigation/routes';
  import Missing from '../../ui/Missing.svelte';
  import ArmyList from './ArmyList.svelte';
  import ArmyPage from './ArmyPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const [armyId] = $derived(route.path);
  const army = $derived(library.get('army', armyId ?? ''));
</script>

{#if army}
  {#key army.id}<ArmyPage {army} unitId={route.query.get('unit')} />{/key}
{:else if armyId}
  <Missing what="army" back={{ href: href('armies'), label: 'See all armies' }} />
{:else}
  <ArmyList dialog={route.query.get('open')} />
{/if}
