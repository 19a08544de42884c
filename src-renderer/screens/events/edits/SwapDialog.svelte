<!-- @component Two entrants change places. It starts from the selected bout, and shows what each choice disturbs. -->
<script lang="ts">
  import { InputError } from '#shared/base/input-error';
  import { swapEntrants } from '#shared/events/edits';
  import { isBracket } from '#shared/events/model';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { useDesk } from '../desk.svelte';
  import Disturbed from './Disturbed.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
  const undo = useUndo();
  const { round, sides } = desk.bout;
  const { event, names } = $derived(desk.view);
  const picks = $state<(number | null)[]>([sides[1] ?? sides[0], null]);
  const byName = $derived([...names.entries()].sort(([, a], [, b]) => a.localeCompare(b)));
  const where = $derived(
    isBracket(event) ? 'the draw' : event.format === 'swiss' ? `round ${round + 1}` : 'the schedule',
  );

  const swap = $derived.by(() => {
    const [a, b] = picks;
    if (typeof a !== 'number' || typeof b !== 'number') return {};
    try {
      return { change: swapEntrants(desk.view, a, b, round) };
    } catch (error) {
      if (error instanceof InputError) return { problem: error.message };
      throw error;
    }
  });

  function confirm(): void {
    const { change } = swap;
    if (!change) return;
    undo.offer(change, `Done: ${change.label}`);
    onclose();
  }
</script>

<Dialog title="Swap two entrants in {where}" {onclose} onsubmit={confirm}>
  <div class="row">
    {#each ['Swap', 'with'] as label, index (label)}
      <label class="row">
        {label}
        <select bind:value={picks[index]}>
          <option value={null} disabled>Choose…</option>
          {#each byName as [entrant, name] (entrant)}<option value={entrant}>{name}</option>{/each}
        </select>
      </label>
    {/each}
  </div>
  {#if swap.change}<Disturbed view={desk.view} change={swap.change} />{/if}
  {#if swap.problem}<Notice tone="problem">{swap.problem}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!swap.change}>Swap them</Button>
  {/snippet}
</Dialog>

<style>
  select {
    max-width: 12rem;
  }
</style>
