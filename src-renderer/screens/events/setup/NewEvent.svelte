<!-- @component Sets an event up in one screen. `?army=` enters a stable or an army, and `?campaign=` holds it in one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameOf } from '#shared/base/names';
  import { campaignIn } from '#shared/campaigns/edits';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import { nameOffered, ruleSetsOffered } from '#shared/rules/picked';
  import { isPlayable, playable, ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import { ALL_EVENTS } from '../../../navigation/links/events';
  import OtherGames from '../../../parts/picks/OtherGames.svelte';
  import Page from '../../../ui/Page.svelte';
  import EventForm from './EventForm.svelte';
  import type { Plan } from './plan';

  let { query }: { query: URLSearchParams } = $props();
  const library = useLibrary();
  const campaign = $derived(campaignIn(library, query.get('campaign')));
  const offered = $derived(ruleSetsOffered(library, query.get('ruleSet')).filter(isPlayable));
  const army = $derived(library.get('army', query.get('army') ?? ''));
  let chosen = $state(
    untrack(() => {
      const wanted = query.get('ruleSet') ?? (army ?? library.all('army').at(-1))?.ruleSet ?? ANY_GAME_ID;
      return (offered.find(({ id }) => id === wanted) ?? offered[0]!).id;
    }),
  );
  let plan = $state<Plan>({ name: '', names: '', meetings: 1, settings: {} });
</script>

<Page title="New event" subtitle={campaign && `in ${nameOf(campaign)}`} back={ALL_EVENTS} fill>
  {#snippet actions()}
    <label class="row">
      <strong>Rule set</strong>
      <select bind:value={chosen}>
        {#each offered as rules (rules.id)}<option value={rules.id}>
            {nameOffered(rules, library)}
          </option>{/each}
      </select>
    </label>
    <OtherGames />
  {/snippet}
  {#key chosen}<EventForm
      rules={playable(ruleSetIn(library, chosen))}
      armyId={army?.id}
      {campaign}
      bind:plan
    />{/key}
</Page>
