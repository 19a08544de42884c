<!-- @component One round at a time: that of the selected bout. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted } from '#shared/base/counted';
  import { showDay } from '#shared/base/locale';
  import { searcher } from '#shared/base/search';
  import { dateOf } from '#shared/events/aftermath';
  import { isKnockout, type Bout } from '#shared/events/model';
  import { isByPoints } from '#shared/events/scoring';
  import { tableOf } from '#shared/events/seating';
  import { idleIn, inTableOrder } from '#shared/events/tables';
  import { boutNoun, showPoints } from '#shared/events/words';
  import Button from '../../../ui/Button.svelte';
  import SearchBox from '../../../ui/SearchBox.svelte';
  import BoutCard from '../bouts/BoutCard.svelte';
  import { useDesk } from '../desk.svelte';

  const desk = useDesk();
  /** A longer list has a box to search it. */
  const FEW = 8;
  const { rounds, names, event } = $derived(desk.view);
  const isLadder = $derived(event.format === 'ladder');
  const round = $derived(rounds[desk.bout.round]!);
  const decided = $derived(round.bouts.filter(({ outcome }) => outcome).length);
  const notes = $derived(
    isLadder || !isByPoints(event) || isKnockout(event, round.index) || desk.view.decided === 0
      ? undefined
      : new Map(desk.view.standings.map(({ entrant, points }) => [entrant, `${showPoints(points)} pt`])),
  );

  function placeOf(bout: Bout, index: number): string {
    if (isLadder) return showDay(dateOf(event, bout.fights[0]!));
    return event.tables ? `Table ${tableOf(desk.view, bout)}` : String(index + 1);
  }

  let query = $state('');
  const lines = $derived(
    inTableOrder(desk.view, round.bouts).map((bout, index) => ({ bout, place: placeOf(bout, index) })),
  );
  const search = $derived(
    searcher(lines, ({ bout, place }) => [bout.sides.map((entrant) => names[entrant!]).join(' '), place]),
  );
  const found = $derived(lines.length > FEW && query.trim() ? search(query) : lines);

  /** Enter takes the first that is found, and gives the keys back for its result. */
  function pickFound(submit: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    submit.preventDefault();
    if (found[0]) desk.select(found[0].bout.id);
    query = '';
    submit.currentTarget.querySelector('input')!.blur();
  }

  function show(index: number): void {
    const { bouts } = rounds[index]!;
    desk.select((bouts.find(({ outcome }) => !outcome) ?? bouts[0])?.id ?? null);
  }
</script>

<div class="rounds stack">
  <div class="row">
    {#if !isLadder}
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
        {decided} of {counted(round.bouts.length, boutNoun(event))} decided.
        {#if event.rounds}{counted(event.rounds, ['round', 'rounds'])} in all{event.cut
            ? `, and then the top ${event.cut}`
            : ''}.{/if}
      </p>
    {/if}
    {#if lines.length > FEW}<form onsubmit={pickFound}>
        <SearchBox label="Find a name" bind:value={query} />
      </form>{/if}
  </div>
  <div class="scroller stack" data-bouts>
    <ol class={['bare-list', { draft: round.draft }]} aria-label={round.name}>
      {#each found as { bout, place }, index (index)}
        <li>
          <span class="hint figures" aria-hidden="true">{place}</span><BoutCard {bout} {notes} wide />
        </li>
      {:else}
        <li class="hint">Nobody matches “{query}”.</li>
      {/each}
    </ol>
    {#each idleIn(desk.view, round) as [term, who] (term)}<p><strong>{term}:</strong> {who}</p>{/each}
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

  form {
    margin-left: auto;
  }

  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 46rem);
    justify-content: start;
    gap: 0.3125rem var(--space-2);
  }

  .draft :global(button) {
    border-style: dashed;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  li > span {
    min-width: 1.5rem;
    text-align: end;
  }
</style>
