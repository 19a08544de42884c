<script lang="ts">
  import { ruleSetsIn } from '#shared/library/rule-sets';
  import { useLibrary } from '../library/library';
  import { href, type Route } from '../shell/routes';
  import Missing from '../ui/Missing.svelte';
  import RuleSetPage from './RuleSetPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const rules = $derived(ruleSetsIn(library).find(({ id }) => id === (route.path[0] ?? id)));
</script>

{#if rules}
  {#key rules}
    <RuleSetPage {rules} houseId={route.query.get('house')} ruleId={route.query.get('rule')} />
  {/key}
{:else}
  <Missing what="rule set" back={{ href: href('rules'), label: 'See the rules' }} />
{/if}
