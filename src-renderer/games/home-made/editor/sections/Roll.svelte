<!-- @component The fields of one roll in an attack's chain. -->
<script lang="ts">
  import { MOST, type Part } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import {
    faultInDice,
    hasScore,
    isSummed,
    keepOf,
    opposingOf,
    throwsOf,
  } from '#shared/games/home-made/mechanics';
  import { attackNames } from '#shared/games/home-made/names';
  import { worstFace } from '#shared/games/home-made/phrases';
  import Notice from '../../../../ui/Notice.svelte';
  import Count from '../controls/Count.svelte';
  import Formula from '../controls/Formula.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import Text from '../controls/Text.svelte';
  import Tick from '../controls/Tick.svelte';
  import { asTick, orUsual, useEditing, type Place } from '../editing';

  let { attack, roll, first }: { attack: Part<'attack'>; roll: Place<Part<'roll'>>; first: boolean } =
    $props();
  const editing = useEditing();
  const { definition } = $derived(editing);
  const names = $derived(attackNames(definition, attack));
  const { table, sides } = $derived(roll.value);
  const worst = $derived(worstFace(roll.value));
  const TESTS = {
    'at-least': 'Each die: the score or more',
    'at-most': 'Each die: the score or less',
    'sum-at-least': 'The total: the score or more',
    'sum-at-most': 'The total: the score or less',
    sum: 'Add them up, as for damage',
    'sum-opposed': 'Opposed: the higher total wins',
    'sum-margin': 'Opposed: each point higher counts',
  };
  const KEEPS = { all: 'All the dice', highest: 'The highest', lowest: 'The lowest' };
  const [summed, scored, throws] = $derived([
    isSummed(roll.value),
    hasScore(roll.value),
    throwsOf(roll.value),
  ] as const);
  const [keep, opposing] = $derived([keepOf(roll.value), opposingOf(roll.value)] as const);
  const fault = $derived(faultInDice(roll.value));

  function setKeep(of: keyof typeof KEEPS, label: string): void {
    roll.at('keep').set(of === 'all' ? undefined : { count: '1', ...keep, of }, label);
  }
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
  {#if !throws}<Count label="Sides" of={roll.at('sides')} min={2} max={MOST.sides} />{/if}
  <Pick label="Read as" of={roll.at('test')} from={TESTS} />
</div>
{#if summed}
  <div class="fields naturals">
    <Text
      label="Or for each die, throw"
      of={orUsual(roll.at('throws'), '')}
      placeholder="Such as 2d6-1 or 4d6kh3"
    />
    {#if !throws}
      <Pick label="Keep" of={{ value: keep?.of ?? 'all', set: setKeep }} from={KEEPS} />
      {#if keep}<Formula
          label="How many to keep"
          of={orUsual(roll.at('keep'), keep).at('count')}
          {names}
        />{/if}
      <Tick label="A {sides} is thrown again and added" of={asTick(roll.at('explodes'))} />
    {/if}
  </div>
  {#if fault}<Notice>{fault}</Notice>{/if}
{/if}
{#if scored}
  <Formula
    label={table.length > 0 ? 'Score needed if no row fits' : 'Score needed'}
    of={roll.at('needs')}
    {names}
  />
{/if}
<Formula label="Modifier" of={roll.at('modifier')} {names} placeholder="None" />
{#if opposing}
  {const other = $derived(orUsual(roll.at('opposing'), opposing))}
  <div class="fields">
    <Formula label="The other side’s dice" of={other.at('dice')} {names} />
    <Formula label="The other side adds" of={other.at('modifier')} {names} placeholder="Nothing" />
  </div>
{/if}
{#if !summed}
  <div class="fields naturals">
    <Pick
      label="Re-roll"
      of={roll.at('reroll')}
      from={{ none: 'Nothing', worst: `${worst}s`, failures: 'Failures' }}
    />
    <Tick label="A {worst} always fails" of={roll.at('worstFails')} />
    <Tick label="A {sides + 1 - worst} always succeeds" of={roll.at('bestSucceeds')} />
    <Tick label="A {sides + 1 - worst} earns another die" of={asTick(roll.at('explodes'))} />
  </div>
{/if}
{#if scored}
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
