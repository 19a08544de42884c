<!-- @component One round at a time: that of the selected bout. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted } from '#shared/base/counted';
  import { isBracket } from '#shared/events/model';
  import { showPoints } from '#shared/events/words';
  import Button from '../../../ui/Button.svelte';
  import BoutCard from '../bouts/BoutCard.svelte';
  import { useDesk } from '../desk.svelte';
  import { BOUTS } from '../summary';

  const desk = useDesk();
  const { rounds, names, event } = $derived(desk.view);
  const round = $derived(rounds[desk.bout.round]!);
  const decided = $derived(round.bouts.filter(({ outcome }) => outcome).length);
  const notes = $derived(
    isBracket(event) || desk.view.decided === 0
      ? undefined
      : new Map(desk.view.standings.map(({ entrant, points }) => [entrant, `${showPoints(points)} pt`])),
  );

  function show(index: number): void {
    const { bouts } = rounds[index]!;
    desk.select((bouts.find(({ outcome }) => !outcome) ?? bouts[0])?.id ?? null);
  }
</script>

<div class="rounds stack">
  <div class="row">
    <Button
      icon={ChevronLeft}
      label="The round before"
      disabled={round.index === 0}
      data-repeats
      onclick={() => show(round.index - 1)}
    />
    <select
      aria-label="Round"
      value={round.index}
      onchange={(pick) => show(Number(pick.currentTarget.value))}
    >
      {#each rounds as { index, name } (index)}<option value={index}>{name}</option>{/each}
    </select>
    <Button
      icon={ChevronRight}
      label="The round after"
      disabled={round.index === rounds.length - 1}
      data-repeats
      onclick={() => show(round.index + 1)}
    />
    <p class="hint">
      {decided} of {counted(round.bouts.length, BOUTS)} decided.
      {#if event.rounds}{counted(event.rounds, ['round', 'rounds'])} in all, each paired when the one before is
        over.{/if}
    </p>
  </div>
  <div class="scroller stack" data-bouts>
    <ol class="bare-list" aria-label={round.name}>
      {#each round.bouts as bout, index (index)}
        <li>
          <span class="hint figures" aria-hidden="true">{index + 1}</span><BoutCard {bout} {notes} wide />
        </li>
      {/each}
    </ol>
    {#if round.byes.length > 0}
      <p>
        <strong>{round.byes.length === 1 ? 'Bye' : 'Byes'}:</strong>
        {round.byes.map((entrant) => names[entrant]).join(', ')}
      </p>
    {/if}
  </div>
</div>

<style>
  .rounds {
    gap: var(--space-2);
    height: 100%;
  }

  .scroller {
    padding: var(--space-1) var(--space-2) var(--space-4) 0;
    overflow: auto;
  }

  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 46rem);
    align-items: center;
    gap: var(--space-2);
    margin-bottom: 0.3125rem;
  }

  li > span {
    text-align: end;
  }
</style>
