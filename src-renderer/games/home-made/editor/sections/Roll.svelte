<!-- @component The fields of one roll in an attack's chain. -->
<script lang="ts">
  import { MOST, type Part } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import { attackNames } from '#shared/games/home-made/names';
  import { worstFace } from '#shared/games/home-made/phrases';
  import Count from '../controls/Count.svelte';
  import Formula from '../controls/Formula.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import Text from '../controls/Text.svelte';
  import Tick from '../controls/Tick.svelte';
  import { useEditing, type Place } from '../editing';

  let { attack, roll, first }: { attack: Part<'attack'>; roll: Place<Part<'roll'>>; first: boolean } =
    $props();
  const editing = useEditing();
  const { definition } = $derived(editing);
  const names = $derived(attackNames(definition, attack));
  const { test, table, sides } = $derived(roll.value);
  const worst = $derived(worstFace(roll.value));
  const TESTS = {
    'at-least': 'Each die: the score or more',
    'at-most': 'Each die: the score or less',
    'sum-at-least': 'The total: the score or more',
    'sum-at-most': 'The total: the score or less',
    sum: 'Add them up, as for damage',
  };
</script>

<Text label="Name" of={roll.at('name')} />
<Pick label="Thrown by" of={roll.at('by')} from={{ attacker: 'The attacker', target: 'The target' }} />
<Pick
  label="Each success"
  of={roll.at('success')}
  from={{ continues: 'goes on', cancels: first ? 'is safe; failures go on' : 'cancels one, as a save' }}
/>
<div class="fields">
  <Formula label="How many dice" of={roll.at('dice')} names={attackNames(definition, attack, !first)} />
  <Count label="Sides" of={roll.at('sides')} min={2} max={MOST.sides} />
  <Pick label="Read as" of={roll.at('test')} from={TESTS} />
</div>
{#if test !== 'sum'}
  <Formula
    label={table.length > 0 ? 'Score needed if no row fits' : 'Score needed'}
    of={roll.at('needs')}
    {names}
  />
{/if}
<Formula label="Modifier" of={roll.at('modifier')} {names} placeholder="None" />
{#if !test.startsWith('sum')}
  <div class="fields naturals">
    <Pick
      label="Re-roll"
      of={roll.at('reroll')}
      from={{ none: 'Nothing', worst: `${worst}s`, failures: 'Failures' }}
    />
    <Tick label="A {worst} always fails" of={roll.at('worstFails')} />
    <Tick label="A {sides + 1 - worst} always succeeds" of={roll.at('bestSucceeds')} />
  </div>
{/if}
{#if test !== 'sum'}
  {#if table.length > 0}
    <Formula
      label="Look up in the table"
      of={roll.at('tableBy')}
      {names}
      placeholder="Such as Strength - target Toughness"
    />
    <p class="hint">The first row that fits gives the score.</p>
  {/if}
  <Parts
    noun="row"
    of={roll.at('table')}
    ordered
    adds={{ [table.length > 0 ? 'a row' : 'a table of scores']: (id) => newPart('tableRow', id) }}
  >
    {#snippet item(row)}
      <Pick label="If it is" of={row.at('is')} from={{ 'at-least': 'at least', over: 'over' }} />
      <Count label="Value" of={row.at('value')} fractions />
      <Count label="Score" of={row.at('needs')} />
    {/snippet}
  </Parts>
{/if}

<style>
  .naturals :global(.tick) {
    align-self: end;
    min-height: var(--control);
  }
</style>
