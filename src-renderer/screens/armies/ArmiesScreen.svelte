<script lang="ts" module>
  import type Page from './ArmyPage.svelte';

  /** The editor is most of this screen's code. The app opens on the list, which is drawn without waiting for it. */
  let ArmyPage = $state.raw<typeof Page>();
  const loadPage = async (): Promise<unknown> => (ArmyPage = (await import('./ArmyPage.svelte')).default);
</script>

<script lang="ts">
  import { useLibrary } from '../../library/library';
  import { href, type Route } from '../../navigation/routes';
  import Missing from '../../ui/Missing.svelte';
  import ArmyList from './ArmyList.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const [armyId] = $derived(route.path);
  const army = $derived(library.get('army', armyId ?? ''));

  const isOpen = $derived(!!army);
  $effect(() => void (isOpen ? loadPage() : requestIdleCallback(loadPage)));
</script>

{#if army && route.path[1] === 'record'}
  {#await import('./ArmyRecord.svelte') then { default: ArmyRecord }}<ArmyRecord {army} {route} />{/await}
{:else if army}
  {#key army.id}{#if ArmyPage}<ArmyPage {army} unitId={route.query.get('unit')} />{/if}{/key}
{:else if armyId}
  <Missing what="army" back={{ href: href('armies'), label: 'See all armies' }} />
{:else}
  <ArmyList dialog={route.query.get('open')} />
{/if}
