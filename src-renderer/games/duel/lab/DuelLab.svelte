<!-- @component Chooses a stable and house rules, and gives them to the duel's study that is open. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Plus from '@lucide/svelte/icons/plus';
  import { addArmy } from '#shared/armies/edits';
  import { muster, optionsUnder } from '#shared/armies/muster';
  import { nameOf } from '#shared/base/names';
  import type { Force } from '#shared/engine/setup';
  import type { DuelStats } from '#shared/games/duel/combatant';
  import { duel } from '#shared/games/duel/duel';
  import type { DuelOptions } from '#shared/games/duel/options';
  import { contendersIn } from '#shared/rules/one-on-one';
  import { useLibrary } from '../../../library/library';
  import { armyLink } from '../../../navigation/links/armies';
  import { href } from '../../../navigation/routes';
  import { houseRulesFor, type Choices } from '../../../parts/lab-choices';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import LabPage from '../../../screens/lab/LabPage.svelte';
  import StudyTabs from '../../../screens/lab/StudyTabs.svelte';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { DUEL_STUDIES } from './studies';

  let { studyId, choices }: { studyId: string; choices: Choices } = $props();
  const study = $derived(DUEL_STUDIES.find(({ id }) => id === studyId)!);
  const library = useLibrary();
  const sample = duel.samples[0]!;

  const stables = $derived(library.all('army').filter(({ ruleSet }) => ruleSet === duel.id));
  const stable = $derived(stables.find(({ id }) => id === choices.get('stable')) ?? stables[0]);
  const houseRulesId = $derived(houseRulesFor(duel.id, choices, [stable?.id], library));
  const options = $derived(optionsUnder(duel, library, houseRulesId) as DuelOptions);
  const combatants = $derived(stable ? contendersIn(muster(stable, library) as Force<DuelStats>) : []);

  function addSample(): void {
    void library.apply(addArmy(duel.id, sample, library).change);
  }
</script>

<LabPage part={duel.id}>
  {#snippet actions()}
    {#if stable}
      <select
        aria-label="Stable"
        value={stable.id}
        onchange={(event) => choices.set({ stable: event.currentTarget.value, house: null })}
      >
        {#each stables as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
      </select>
      <HouseRulesPicker
        ruleSet={duel.id}
        value={houseRulesId}
        onchange={(id) => choices.set({ house: id ?? '' })}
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
    {#key stable.id}
      <StudyTabs
        studies={DUEL_STUDIES}
        {study}
        given={{ army: { ...stable, houseRulesId }, combatants, options, choices }}
      />
    {/key}
  {/if}
</LabPage>

<style>
  select {
    max-width: 16rem;
  }
</style>
