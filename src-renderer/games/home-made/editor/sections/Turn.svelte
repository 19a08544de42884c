<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { MOST, type Part, type Turn } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import { modelNames } from '#shared/games/home-made/names';
  import { LEADS, ORDERS, whoInWords } from '#shared/games/home-made/phrases';
  import Count from '../controls/Count.svelte';
  import Formula from '../controls/Formula.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import Text from '../controls/Text.svelte';
  import Tick from '../controls/Tick.svelte';
  import Ticks from '../controls/Ticks.svelte';
  import { orUsual, useEditing } from '../editing';

  const editing = useEditing();
  const { root, definition } = $derived(editing);
  const group = $props.id();
  const turn = $derived(root.at('turn'));
  const who = $derived(whoInWords(turn.value.ownTurns));

  function summary(phase: Part<'phase'>): string {
    const attacks = definition.attacks.filter(({ id }) => phase.units && phase.attacks.includes(id));
    return `${who[phase.who]}${attacks.length > 0 ? `: ${attacks.map(nameOf).join(', ')}` : ''}`;
  }
</script>

<div class="fields">
  <Count label="Rounds (0 for no limit)" of={turn.at('rounds')} min={0} max={MOST.rounds} />
  <Pick label="Who is first" of={turn.at('lead')} from={LEADS} />
</div>
<fieldset class="control">
  <legend>In a phase for both sides</legend>
  <div class="orders">
    {#each Object.entries(ORDERS) as [order, { label, meaning }] (order)}
      <label>
        <input
          type="radio"
          name={group}
          checked={turn.value.order === order}
          onchange={() => turn.at('order').set(order as Turn['order'], 'Change the turn order')}
        />
        <strong>{label}</strong>
        <span class="hint">{meaning}</span>
      </label>
    {/each}
  </div>
</fieldset>
{#if turn.value.order === 'initiative'}
  <div class="fields">
    <Count label="Sides of the die" of={turn.at('initiativeDie')} min={2} max={MOST.sides} />
    <Formula
      label="Added to it"
      of={turn.at('initiativeBonus')}
      names={modelNames(definition)}
      placeholder="Nothing"
    />
  </div>
{:else if turn.value.order === 'cards'}
  <div class="fields">
    <Count
      label="Cards that end the phase"
      of={orUsual(turn.at('endCards'), 0)}
      min={0}
      max={MOST.endCards}
    />
  </div>
{/if}
<h3 class="caps">Phases</h3>
<Tick label="Each side has a whole turn of these phases, every round" of={turn.at('ownTurns')} />
<Parts
  noun="phase"
  of={turn.at('phases')}
  ordered
  {summary}
  adds={{ 'a phase': (id) => newPart('phase', id, { who: turn.value.ownTurns ? 'first' : 'both' }) }}
>
  {#snippet item(phase)}
    <Text label="Name" of={phase.at('name')} />
    <Pick label="Who acts" of={phase.at('who')} from={who} />
    <Text label="Reminder for the players" of={phase.at('text')} size="paragraph" />
    <Tick label="Units act one by one, and are ticked off" of={phase.at('units')} />
    {#if phase.value.units}<Ticks label="Attacks" of={phase.at('attacks')} from={definition.attacks} />{/if}
  {/snippet}
</Parts>
<Tick label="The players may change the phases and the order before each game" of={turn.at('agreed')} />

<style>
  .orders {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  label {
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: 0 var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  input {
    align-self: center;
  }

  .hint {
    grid-column: 2;
  }
</style>
