<script lang="ts">
  import { newPart } from '#shared/games/home-made/edits';
  import { pickedIn, shortName, shownStat } from '#shared/games/home-made/model';
  import { modelNames } from '#shared/games/home-made/names';
  import Count from '../controls/Count.svelte';
  import Formula from '../controls/Formula.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import StatValues from '../controls/StatValues.svelte';
  import Text from '../controls/Text.svelte';
  import Ticks from '../controls/Ticks.svelte';
  import { useEditing } from '../editing';

  const editing = useEditing();
  const { root, definition } = $derived(editing);
  const inUnits = $derived(definition.shape === 'units');
  const counts = $derived(
    inUnits
      ? {
          units: 'Units in the army',
          models: 'Figures in the army',
          'unit-size': 'Figures in each unit',
          bearers: 'Units that have…',
        }
      : { models: 'Figures in the army', bearers: 'Figures that have…' },
  );
</script>

<div class="fields">
  <Formula
    label="Points for a figure"
    of={root.at('points')}
    names={modelNames(definition)}
    placeholder="No points"
  />
  <Count label="Points limit" of={root.at('pointsLimit')} min={0} />
  <p class="hint">
    Rules and equipment are added on top. A limit of 0 is none, and each army can set its own.
  </p>
</div>
<h3 class="caps">Limits</h3>
<p class="hint">An army that breaks one is flagged, and can still be played.</p>
<Parts
  noun="limit"
  of={root.at('limits')}
  adds={{ 'a limit': (id) => newPart('limit', id, { of: inUnits ? 'units' : 'models' }) }}
>
  {#snippet item(limit)}
    <Pick label="Count" of={limit.at('of')} from={counts} />
    {#if limit.value.of === 'bearers'}<Pick
        label="Having"
        of={limit.at('special')}
        from={definition.specials}
      />{/if}
    <Count label="At least" of={limit.at('min')} min={0} />
    <Count label="At most" of={limit.at('max')} min={0} />
  {/snippet}
</Parts>
<h3 class="caps">Ready-made units</h3>
<p class="hint">
  The army builder adds these with a click. Together they make the sample armies to try the game with.
</p>
<Parts
  noun="unit"
  of={root.at('kit')}
  summary={({ stats }) =>
    definition.stats.map((stat) => `${shortName(stat)} ${shownStat(stats, stat)}`).join(' · ')}
  adds={{ 'a unit': (id) => newPart('readyUnit', id) }}
>
  {#snippet item(unit)}
    {const stats = $derived(unit.at('stats'))}
    <Text label="Name" of={unit.at('name')} />
    {#if inUnits}<Count label="Figures" of={unit.at('count')} min={1} max={999} />{/if}
    <StatValues stats={definition.stats} of={stats} />
    <Ticks
      label="Rules and equipment"
      of={{ value: pickedIn(stats.value).map(String), set: stats.at('specials').set }}
      from={definition.specials}
    />
  {/snippet}
</Parts>
