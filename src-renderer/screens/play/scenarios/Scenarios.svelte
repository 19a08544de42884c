<!-- @component Every scenario, one to read, or one to edit. -->
<script lang="ts">
  import { scenarioIn } from '#shared/app/scenarios';
  import { useLibrary } from '../../../library/library';
  import { href } from '../../../navigation/routes';
  import BinnedPage from '../../../parts/bin/BinnedPage.svelte';
  import Missing from '../../../ui/Missing.svelte';
  import ScenarioEditor from './editor/ScenarioEditor.svelte';
  import ScenarioList from './ScenarioList.svelte';
  import ScenarioPage from './ScenarioPage.svelte';

  let { path }: { path: readonly string[] } = $props();
  const library = useLibrary();
  const [id, page] = $derived(path);
  const own = $derived(library.get('scenario', id ?? ''));
  const scenario = $derived(scenarioIn(library, id));
  const back = { href: href('play/scenarios'), label: 'All scenarios' };
</script>

{#key id}
  {#if id === undefined}
    <ScenarioList />
  {:else if own?.deletedAt}
    <BinnedPage record={own} {back} />
  {:else if own && page === 'edit'}
    <ScenarioEditor scenario={own} />
  {:else if scenario}
    <ScenarioPage {scenario} {back} />
  {:else}
    <Missing what="scenario" {back} />
  {/if}
{/key}
