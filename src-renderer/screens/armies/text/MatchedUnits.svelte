<!-- @component What the game data makes of each unit of a text, with a question wherever that is in doubt. -->
<script lang="ts">
  import { countOf, pointsOf, sumOf, type TextList } from '#shared/armies/text-lists/list';
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import Notice from '../../../ui/Notice.svelte';
  import type { Matching } from './matching.svelte';

  let { list, matching }: { list: TextList; matching: Matching } = $props();
  const { matched, problem, answers } = $derived(matching);
  const asked = $derived(
    new Set(
      matched?.units.flatMap(({ unit, doubts, gearDoubts }) => [
        ...(doubts?.length ? [unit.id] : []),
        ...gearDoubts.map(({ id }) => id),
      ]),
    ).size,
  );
</script>

{#snippet change(written: number | null, today: number)}
  {#if written !== null && written !== today}
    <span class="hint">was {showNumber(written)}</span> <strong>{showNumber(today)}</strong>
  {:else}{showNumber(today)}{/if}
{/snippet}

{#if problem}
  <Notice tone="problem">{problem}</Notice>
{:else if !matched}
  <p class="hint" role="status">Matching it with the game data…</p>
{:else}
  <p role="status">
    {#if matched.points === sumOf(list)}
      It still costs <strong>{showNumber(matched.points)}</strong> points.
    {:else}
      It was written at {showNumber(sumOf(list))} points, and costs
      <strong>{showNumber(matched.points)}</strong> today.
    {/if}
    {#if asked > 0}Check {counted(asked, ['name that is', 'names that are'])} not quite the data's.{/if}
  </p>
  <table aria-busy={matching.busy}>
    <thead>
      <tr>
        <th>Unit</th><th>In the game data</th><th class="number">Figures</th><th class="number">Cost</th>
      </tr>
    </thead>
    <tbody>
      {#each matched.units as { unit, doubts, gearDoubts, found } (unit.id)}
        {const figures = $derived(countOf(unit.models))}
        {const lacking = $derived(
          found?.lacking.filter((name) => !gearDoubts.some((doubt) => doubt.name === name && !doubt.taken)) ??
            [],
        )}
        <tr>
          <th scope="row" dir="auto">{unit.customName || unit.name}</th>
          <td>
            {#if doubts?.length}
              <select
                aria-label="What {unit.name} is in the game data"
                value={answers[unit.id] ?? found?.entry ?? ''}
                onchange={(event) => (answers[unit.id] = event.currentTarget.value)}
              >
                {#each doubts as { entry, name } (entry)}<option value={entry}>{name}</option>{/each}
                <option value="">None of these: keep it as written</option>
              </select>
            {:else if found}
              <bdi>{found.name}</bdi>
            {:else}
              <em>Not found, so it is kept as written</em>
            {/if}
            {#each gearDoubts as { id, name, offers, taken } (id)}
              <label class="gear">
                <bdi>{name}</bdi> is
                <select
                  aria-label="What {name} of {unit.name} is in the game data"
                  value={answers[id] ?? taken}
                  onchange={(event) => (answers[id] = event.currentTarget.value)}
                >
                  {#each offers as offer (offer.key)}<option value={offer.key}>{offer.name}</option>{/each}
                  <option value="">None of these: keep it as a note</option>
                </select>
              </label>
            {/each}
            {#if lacking.length > 0}<p class="lacking" dir="auto">Not matched: {lacking.join(', ')}</p>{/if}
          </td>
          <td class="number figures">
            {@render change(figures > 1 ? figures : null, found?.figures ?? figures)}
          </td>
          <td class="number figures">{@render change(unit.points, found?.points ?? pointsOf([unit]))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if matched.left.length > 0}
    <Notice>Not in the game data: <bdi>{matched.left.map(({ name }) => name).join('; ')}</bdi>.</Notice>
  {/if}
  {#if matched.left.length > 0 || matched.units.some(({ found }) => found?.lacking[0])}
    <p class="hint">
      What is not matched is kept in the army's notes or, if it has a cost of its own, beside the list.
    </p>
  {/if}
{/if}

<style>
  tbody :is(th, td) {
    padding-block: var(--space-1);
    vertical-align: baseline;
  }

  .number {
    text-align: end;
    white-space: nowrap;
  }

  .lacking {
    color: var(--caution);
    font-size: var(--text-sm);
  }

  .gear {
    display: block;
    margin-block: var(--space-1);
    font-size: var(--text-sm);
  }

  select {
    max-width: 18rem;
  }
</style>
