<!-- @component Chooses a stable and house rules, and gives them to the study whose tab is open. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Plus from '@lucide/svelte/icons/plus';
  import { muster, optionsUnder } from '#shared/library/armies';
  import { addArmy } from '#shared/library/army-edits';
  import { nameOf } from '#shared/library/names';
  import type { Force } from '#shared/engine/setup';
  import type { DuelStats } from '#shared/rules/duel/combatant';
  import { duel } from '#shared/rules/duel/duel';
  import type { DuelOptions } from '#shared/rules/duel/options';
  import { contendersIn } from '#shared/rules/one-on-one';
  import { armyLink } from '../armies/links';
  import { useLibrary } from '../library/library';
  import HouseRulesPicker from '../rules/HouseRulesPicker.svelte';
  import { go, href, type Route } from '../shell/routes';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { STUDIES } from './studies';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const sample = duel.samples[0]!;

  const study = $derived(STUDIES.find(({ id }) => id === route.path[0]) ?? STUDIES[0]!);
  const stables = $derived(library.all('army').filter(({ ruleSet }) => ruleSet === duel.id));
  const stable = $derived(stables.find(({ id }) => id === route.query.get('stable')) ?? stables[0]);
  // With no `house` in the route, the stable's own rules hold. An empty one asks for the standard rules.
  const house = $derived(library.get('houseRules', route.query.get('house') ?? stable?.houseRulesId ?? ''));
  const houseRulesId = $derived(house?.ruleSet === duel.id ? house.id : null);
  const options = $derived(optionsUnder(duel, library, houseRulesId) as DuelOptions);
  const combatants = $derived(stable ? contendersIn(muster(stable, library) as Force<DuelStats>) : []);

  function show(studyId: string, query: Record<string, string | null> = {}): void {
    go(href(`lab/${studyId}`, { ...Object.fromEntries(route.query), ...query }), { replace: true });
  }

  function addSample(): void {
    void library.apply(addArmy(duel.id, sample, library).change);
  }
</script>

<Page title="Lab" subtitle="Exact odds: every roll counted, nothing simulated" fill>
  {#snippet actions()}
    {#if stable}
      <select
        aria-label="Stable"
        value={stable.id}
        onchange={(event) => show(study.id, { stable: event.currentTarget.value, house: null })}
      >
        {#each stables as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
      </select>
      <HouseRulesPicker
        ruleSet={duel.id}
        value={houseRulesId}
        onchange={(id) => show(study.id, { house: id ?? '' })}
      />
    {/if}
  {/snippet}

  {#if !stable}
    <EmptyState
      icon={FlaskConical}
      title="No stable to study"
      text="The Lab works out who beats whom in the duel, and how often. Start with the author's combatants, or build your own."
    >
      <Button variant="primary" icon={Plus} onclick={addSample}>Add {sample.name}</Button>
      <Button href={href('armies')}>Build a stable</Button>
    </EmptyState>
  {:else if combatants.length < 2}
    <EmptyState
      icon={FlaskConical}
      title="It takes two"
      text="{nameOf(stable)} needs at least two combatants before there are odds to work out."
    >
      <Button variant="primary" href={armyLink(stable.id)}>Add combatants</Button>
    </EmptyState>
  {:else}
    <div class="studies">
      <Tabs label="Studies" tabs={STUDIES} selected={study.id} onselect={show}>
        {#await study.load() then { default: Study }}
          {#key stable.id}<Study army={{ ...stable, houseRulesId }} {combatants} {options} />{/key}
        {/await}
      </Tabs>
    </div>
  {/if}
</Page>

<style>
  .studies {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0 var(--space-5);
  }

  select {
    max-width: 16rem;
  }
</style>
