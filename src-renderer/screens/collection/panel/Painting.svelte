<!-- @component An entry's figures at each stage, the way to move them on, and when they were moved. -->
<script lang="ts">
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import X from '@lucide/svelte/icons/x';
  import { InputError } from '#shared/base/input-error';
  import { quantityOf, type Entry, type Move } from '#shared/collection/entry';
  import { moveFigures, removeMove } from '#shared/collection/painting';
  import { showDate } from '#shared/collection/show';
  import { paintedOf } from '#shared/collection/stages';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import { faultOf } from '../../../ui/fields/fault';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { useCollection } from '../collection.svelte';
  import InputFault from '../InputFault.svelte';
  import { colourOf } from '../stage-look';
  import StageBar from '../StageBar.svelte';
  import EntryField from './EntryField.svelte';

  let { entry }: { entry: Entry } = $props();
  const [collection, undo] = [useCollection(), useUndo()];
  const { stages, columns } = $derived(collection);
  const nameOf = (id: string): string | undefined => stages.find((stage) => stage.id === id)?.name;
  const occupied = $derived(stages.filter(({ id }) => entry.counts[id]));

  // Each follows the entry until the user sets it. What is offered is the next step of the figures furthest along.
  let from = $derived((occupied.findLast((stage) => stage !== stages.at(-1)) ?? occupied[0])?.id);
  let to = $derived((stages[stages.findIndex(({ id }) => id === from) + 1] ?? stages.at(-2))?.id);
  let count = $derived(entry.counts[from ?? ''] ?? 0);
  let on = $state(today());
  let fault = $state<string | null>(null);

  function move(event: SubmitEvent): void {
    event.preventDefault();
    fault = faultOf(() => {
      if (!/^\d{4}-/.test(on)) throw new InputError('Give the day on which they moved.');
      const step = { on, from: from!, to: to!, count };
      undo.offer(moveFigures(entry, step, stages), `Moved ${step.count} to ${nameOf(step.to)}.`);
    });
  }

  function remove(step: Move): void {
    undo.offer(removeMove(entry, step), 'Removed the line. The figures stay at their stages.');
  }
</script>

<div class="stack" role="group" aria-label="Painting">
  <div class="row">
    <h3 class="caps">Painting</h3>
    <StageBar counts={entry.counts} {stages} />
    <strong class="figures">{paintedOf(entry, stages)} of {quantityOf(entry)}</strong>
    <Button small variant="quiet" onclick={() => (collection.asking = { for: 'stages' })}>Stages…</Button>
  </div>
  <div class="stages figures">
    {#each stages as stage (stage.id)}
      <div style:border-color={colourOf(stages, stage)}>
        <span class="hint truncate" aria-hidden="true" title={stage.name}>{stage.name}</span>
        <EntryField {entry} column={columns.find(({ id }) => id === `stage:${stage.id}`)!} bare />
      </div>
    {/each}
  </div>
  {#if from && to}
    <form onsubmit={move} novalidate>
      <NumberField
        aria-label="How many to move"
        min={1}
        max={entry.counts[from]}
        value={count}
        onchange={(typed) => (count = typed)}
      />
      <select aria-label="From" bind:value={from}>
        {#each occupied as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <span aria-hidden="true">to</span>
      <select aria-label="To" bind:value={to}>
        {#each stages.filter(({ id }) => id !== from) as { id, name } (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
      <input type="date" aria-label="On" bind:value={on} />
      <Button type="submit" variant="primary" icon={Paintbrush}>Move them</Button>
    </form>
  {/if}
  <InputFault {fault} />
  {#if entry.moves?.length}
    <details open={entry.moves.length <= 3}>
      <summary class="hint">History ({entry.moves.length})</summary>
      <ol class="bare-list hint figures" aria-label="History">
        {#each entry.moves.toReversed() as step, index (index)}
          {const what = $derived(
            `${step.count}${step.from ? ` from ${nameOf(step.from)}` : ''} to ${nameOf(step.to)}`,
          )}
          <li>
            <time>{showDate(step.on)}</time>
            <span>{what}</span>
            <Button
              small
              variant="quiet"
              icon={X}
              label="Remove {showDate(step.on)}, {what}"
              onclick={() => remove(step)}
            />
          </li>
        {/each}
      </ol>
    </details>
  {/if}
</div>

<style>
  .stack {
    gap: var(--space-2);
  }

  .stages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    gap: var(--space-2);
  }

  .stages > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-top: 0.25rem solid;
  }

  form {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius-lg);
    background: var(--paper-sunk);
  }

  form > :global(.refusal) {
    grid-area: 2 / 1 / auto / -1;
  }

  [type='date'],
  form > :global(.button) {
    grid-column: span 2;
  }

  li {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
