<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { problemsOfOpponent } from '#shared/solo/problems';
  import { MOST, OPPONENT_PARTS } from '#shared/solo/records';
  import { LOSERS } from '#shared/solo/reference';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import type { Editing } from './editing';
  import Rows from './Rows.svelte';

  let { set, save }: Editing = $props();
</script>

{#snippet words(label: string, value: string, most: number, onchange: (text: string) => void)}
  <td>
    <TextField
      aria-label={label}
      rows={most > MOST.name ? 1 : undefined}
      maxlength={most}
      {value}
      {onchange}
    />
  </td>
{/snippet}

{#snippet modifier(name: string, value: number, onchange: (plus: number) => void)}
  <td>
    <NumberField
      aria-label="Modifier of {name}"
      min={-MOST.plus}
      max={MOST.plus}
      empty={0}
      {value}
      {onchange}
    />
  </td>
{/snippet}

{#each problemsOfOpponent(set) as problem, index (index)}<Notice tone="problem">{problem}</Notice>{/each}

<h2>Situations</h2>
<p class="hint">
  For each unit the player picks one, and the order is rolled on its table. A set with none has no opponent.
  The player is not asked if the unit’s tile has one of the words.
</p>
<Rows
  noun="situation"
  parts={set.situations}
  most={MOST.situations}
  blank={(id) => OPPONENT_PARTS.situations.parse({ id })}
  onchange={(situations, merge) => save({ ...set, situations }, merge)}
>
  {#snippet head()}<th>Situation</th><th>Its table</th><th>Words on a tile, with commas between</th>{/snippet}
  {#snippet cells(part, change, name)}
    {@render words(`Name of ${name}`, part.name, MOST.name, (name) => change({ name }))}
    <td>
      <select aria-label="Table of {name}" bind:value={() => part.table, (table) => change({ table })}>
        <option value="">None</option>
        {#each set.tables as table (table.id)}<option value={table.id}>{nameOf(table)}</option>{/each}
      </select>
    </td>
    {@render words(`Words of ${name}`, part.words, MOST.text, (words) => change({ words }))}
  {/snippet}
</Rows>

<h2>Tempers</h2>
<p class="hint">The general has one, which modifies every roll for an order.</p>
<Rows
  noun="temper"
  parts={set.tempers}
  most={MOST.parts}
  blank={(id) => OPPONENT_PARTS.tempers.parse({ id })}
  onchange={(tempers, merge) => save({ ...set, tempers }, merge)}
>
  {#snippet head()}<th class="wide">Temper</th><th class="narrow">Modifier</th><th>How it shows</th>{/snippet}
  {#snippet cells(part, change, name)}
    {@render words(`Name of ${name}`, part.name, MOST.name, (name) => change({ name }))}
    {@render modifier(name, part.plus, (plus) => change({ plus }))}
    {@render words(`Text of ${name}`, part.text, MOST.text, (text) => change({ text }))}
  {/snippet}
</Rows>

<h2>Factors</h2>
<p class="hint">Each that applies is added to the roll. The app counts the losses itself.</p>
<Rows
  noun="factor"
  parts={set.factors}
  most={MOST.parts}
  blank={(id) => OPPONENT_PARTS.factors.parse({ id })}
  onchange={(factors, merge) => save({ ...set, factors }, merge)}
>
  {#snippet head()}
    <th>Factor</th><th class="narrow">Modifier</th><th class="wide">It applies when</th><th class="narrow">
      Percent
    </th>
  {/snippet}
  {#snippet cells(part, change, name)}
    {@render words(`Name of ${name}`, part.name, MOST.name, (name) => change({ name }))}
    {@render modifier(name, part.plus, (plus) => change({ plus }))}
    <td>
      <select aria-label="When {name} applies" bind:value={() => part.when, (when) => change({ when })}>
        <option value="asked">the player ticks it</option>
        {#each Object.entries(LOSERS) as [when, label] (when)}<option value={when}>{label}</option>{/each}
      </select>
    </td>
    <td>
      {#if part.when !== 'asked'}
        <NumberField
          aria-label="Percent lost for {name}"
          min={1}
          max={100}
          suffix="%"
          value={part.share}
          onchange={(share) => change({ share })}
        />
      {/if}
    </td>
  {/snippet}
</Rows>

<h2>Kinds of troops</h2>
<p class="hint">
  Each reads the column that has its name. The app looks for its words in a unit’s type, then its keywords,
  then its name. A unit with none is of the first kind.
</p>
<Rows
  noun="kind"
  parts={set.troops}
  most={MOST.parts}
  blank={(id) => OPPONENT_PARTS.troops.parse({ id })}
  onchange={(troops, merge) => save({ ...set, troops }, merge)}
>
  {#snippet head()}<th class="wide">Kind</th><th>Words, with commas between</th>{/snippet}
  {#snippet cells(part, change, name)}
    {@render words(`Name of ${name}`, part.name, MOST.name, (name) => change({ name }))}
    {@render words(`Words of ${name}`, part.words, MOST.text, (words) => change({ words }))}
  {/snippet}
</Rows>

<style>
  h2:not(:first-child) {
    margin-top: var(--space-3);
  }
</style>
