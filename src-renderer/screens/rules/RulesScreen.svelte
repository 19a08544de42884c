<script lang="ts">
  import { ruleSetsIn } from '#shared/rules/rule-sets';
  import Editor from '../../games/home-made/editor/Editor.svelte';
  import NewRuleSet from '../../games/home-made/editor/NewRuleSet.svelte';
  import { useLibrary } from '../../library/library';
  import { href, type Route } from '../../navigation/routes';
  import BinnedPage from '../../parts/bin/BinnedPage.svelte';
  import Missing from '../../ui/Missing.svelte';
  import RuleSetPage from './RuleSetPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const rules = $derived(ruleSetsIn(library).find(({ id }) => id === (route.path[0] ?? id)));
  const record = $derived(library.get('ruleSet', route.path[0] ?? ''));
  const back = { href: href('rules'), label: 'See the rules' };
</script>

{#if route.path[0] === 'new'}
  <NewRuleSet />
{:else if record?.deletedAt}
  <BinnedPage {record} {back} />
{:else if record && route.path[1] === 'edit'}
  {#key record.id}<Editor {record} query={route.query} />{/key}
{:else if rules}
  {#key rules}
    <RuleSetPage {rules} houseId={route.query.get('house')} ruleId={route.query.get('rule')} />
  {/key}
{:else}
  <Missing what="rule set" {back} />
{/if}
