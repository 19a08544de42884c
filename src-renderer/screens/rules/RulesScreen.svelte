<script lang="ts">
  import { usualRuleSet } from '#shared/rules/picked';
  import { ruleSetsIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { href, type Route } from '../../navigation/routes';
  import BinnedPage from '../../parts/bin/BinnedPage.svelte';
  import { useGames } from '../../parts/game-views';
  import Missing from '../../ui/Missing.svelte';
  import GameDataPage from './game-data/GameDataPage.svelte';
  import RuleSetPage from './RuleSetPage.svelte';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const { ownRules } = useGames();
  const rules = $derived(
    route.path[0] ? ruleSetsIn(library).find(({ id }) => id === route.path[0]) : usualRuleSet(library),
  );
  const record = $derived(library.get('ruleSet', route.path[0] ?? ''));
  const back = { href: href('rules'), label: 'See the rules' };
</script>

{#if route.path[0] === 'new'}
  {#await ownRules.start() then { default: Start }}<Start />{/await}
{:else if route.path[0] === 'data'}
  <GameDataPage />
{:else if route.path[0] === 'solo'}
  {#await import('./solo/SoloPage.svelte') then { default: SoloPage }}
    <SoloPage id={route.path[1]} part={route.path[2]} />
  {/await}
{:else if record?.deletedAt}
  <BinnedPage {record} {back} />
{:else if record && route.path[1] === 'edit'}
  {#await ownRules.editor() then { default: Editor }}{#key record.id}<Editor
        {record}
        query={route.query}
      />{/key}{/await}
{:else if rules}
  {#key rules}
    <RuleSetPage {rules} houseId={route.query.get('house')} ruleId={route.query.get('rule')} />
  {/key}
{:else}
  <Missing what="rule set" {back} />
{/if}
