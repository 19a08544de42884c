<!-- @component Two entrants change places. It starts from the selected bout. -->
<script lang="ts">
  import { swapEntrants } from '#shared/events/edits';
  import { isBracket, type EventView } from '#shared/events/model';
  import { roundInWords } from '#shared/events/words';
  import type { Change } from '#shared/records/changes';
  import { useDesk } from '../desk.svelte';
  import EntrantSelect from '../entrants/EntrantSelect.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
  const { round, sides } = desk.bout;
  const { event, rounds } = desk.view;
  const picks = $state<(number | null)[]>([sides[1] ?? sides[0], null]);
  const where = isBracket(event)
    ? 'the draw'
    : event.format === 'swiss'
      ? roundInWords(rounds[round]!)
      : 'the schedule';

  function make(view: EventView): Change | undefined {
    const [a, b] = picks;
    return typeof a === 'number' && typeof b === 'number' ? swapEntrants(view, a, b, round) : undefined;
  }
</script>

<ChangeDialog title="Swap two entrants in {where}" verb="Swap them" {make} {onclose}>
  <div class="row">
    {#each ['Swap', 'with'] as label, index (label)}
      <span aria-hidden="true">{label}</span>
      <EntrantSelect {label} bind:value={picks[index]} />
    {/each}
  </div>
</ChangeDialog>
