<script lang="ts" module>
  // These outlast the panel, which is made anew for each unit, so that one unit can be set beside another.
  const chosen = new SvelteMap<string, string | null>();
  const keptIn = new SvelteMap<string, Side>();
</script>

<!-- @component In a builder: what a unit does to each target, beside a loadout that was kept, and the way to the whole army's heat map. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Side } from '#shared/attacks/sides';
  import { showNumber } from '#shared/base/locale';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Choose from './Choose.svelte';
  import Comparison from './Comparison.svelte';
  import { chooseSituation, useEncounter, type Kept } from './encounter.svelte';
  import Matchups from './Matchups.svelte';
  import { measureOf, MEASURES } from './measures';
  import Phase from './Phase.svelte';
  import Sources from './Sources.svelte';

  let { armyId, unitId }: { armyId: string; unitId: string } = $props();
  let whole = $state(false);
  const choices: Kept = {
    get: (key) => (key === 'army' ? armyId : (chosen.get(key) ?? null)),
    set: (values) => Object.entries(values).forEach(([key, value]) => chosen.set(key, value)),
  };
  const encounter = useEncounter(choices);
  const side = $derived(
    encounter.now?.attackers.find(({ groups }) => groups.some((group) => group.unitId === unitId)),
  );
  const kept = $derived(keptIn.get(armyId));
  const measure = $derived(measureOf(choices.get('measure')));
  const priced = (label: string, { points }: Side): string =>
    points > 0 ? `${label}, ${showNumber(points)} pts` : label;
</script>

{#if encounter.now && side}
  {const { attacking, targets, situation } = $derived(encounter.now)}
  <div class="odds stack">
    <div class="row">
      <Sources fixed encounter={encounter.now} />
      <Choose
        label="Show"
        choices={MEASURES}
        value={measure.id}
        onchange={(id) => choices.set({ measure: id })}
      />
      <Phase
        melee={situation.melee}
        onchange={(melee) => chooseSituation(choices, { ...situation, melee })}
      />
    </div>
    <Comparison
      {attacking}
      {targets}
      {measure}
      loadouts={[
        ...(kept
          ? [
              {
                label: priced(kept.id === side.id ? 'Kept' : kept.name, kept),
                side: kept,
                situation: { ...situation, facts: {} },
              },
            ]
          : []),
        { label: priced('Now', side), side, situation: { ...situation, facts: {} } },
      ]}
    />
    <div class="row">
      <Button small onclick={() => keptIn.set(armyId, side)}>Keep to compare</Button>
      {#if kept}<Button small onclick={() => keptIn.delete(armyId)}>Stop comparing</Button>{/if}
      <Button small onclick={() => (whole = true)}>The whole army</Button>
    </div>
    <p class="hint">
      Keep this loadout, and then change its options or select another unit, to see the two side by side.
    </p>
  </div>
  {#if whole}
    <div class="whole">
      <Dialog wide title="Unit against unit" onclose={() => (whole = false)}>
        <Matchups fixed encounter={encounter.now} />
      </Dialog>
    </div>
  {/if}
{:else if encounter.now}
  <p class="hint">This has no models that can attack.</p>
{/if}

<style>
  .odds {
    gap: var(--space-2);
    padding-top: var(--space-2);
    font-size: var(--text-sm);
  }

  .whole {
    --dialog-width: 76rem;
  }
</style>
