<!-- @component A roster's units by force, each with its guessed figures to correct, and the entries that may stand for it. -->
<script lang="ts">
  import { pointsIn } from '#shared/armies/currencies';
  import type { ArmyUnit } from '#shared/armies/records';
  import { forceName } from '#shared/armies/rosters/origin';
  import type { RosterDraft } from '#shared/armies/rosters/reading/read-roster';
  import { suggestionsFor } from '#shared/armies/rosters/suggestions';
  import { nameOf } from '#shared/base/names';
  import { quantityOf } from '#shared/collection/entry';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { gradually } from '../../../ui/gradually.svelte';

  interface Props {
    draft: RosterDraft;
    /** The army's unit that each takes the place of. */
    earlier: (ArmyUnit | undefined)[];
    counts: number[][];
    /** The chosen entry's id, by the unit's place. */
    entries: Record<number, string>;
    oncount: (place: number, member: number, count: number) => void;
  }

  let { draft, earlier, counts, entries = $bindable(), oncount }: Props = $props();
  const library = useLibrary();
  const MOST_SHOWN = 200;

  const shown = $derived(draft.units.slice(0, MOST_SHOWN));
  const drawn = gradually(() => shown);
  const suggested = $derived(suggestionsFor({ ...draft, units: shown }, library));
  const linked = $derived(
    earlier.map((unit) => (unit?.links ?? []).flatMap(({ entryId }) => library.get('entry', entryId) ?? [])),
  );
  const open = $derived([...suggested.keys()].filter((place) => suggested[place]![0] && !linked[place]![0]));
  const linking = $derived(open.length > 0 || linked.some(([entry]) => entry));

  function linkAll(): void {
    for (const place of open) entries[place] ||= suggested[place]![0]!.id;
  }
</script>

<div class="row lead">
  <p class="hint">Some numbers of figures may be guesses. Correcting one here changes no cost.</p>
  {#if open.length > 0}<Button small onclick={linkAll}>Link the likeliest entries</Button>{/if}
</div>
<table>
  <thead>
    <tr>
      <th>Unit</th>
      <th>Figures</th>
      <th class="cost">Cost</th>
      {#if linking}<th>From your collection</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each drawn.rows as unit, place (place)}
      {#if unit.force !== shown[place - 1]?.force}
        <tr>
          <th colspan={linking ? 4 : 3} scope="colgroup" class="force">
            {forceName(draft.forces[unit.force]!)}
          </th>
        </tr>
      {/if}
      {const ofForce = $derived(draft.tree.selections[place]!.type === 'force')}
      <tr>
        <th scope="row" dir="auto">{ofForce ? 'Rules and settings' : nameOf(unit)}</th>
        <td>
          {#each ofForce ? [] : unit.members as member, at (at)}
            {const label = $derived(
              `Number of ${nameOf(member)}${member.name === unit.name ? '' : ` in ${unit.name}`}`,
            )}
            <div class="member">
              <FieldEditor
                bare
                field={{ id: 'count', label, type: 'number', initial: 1, min: 0, max: 999 }}
                value={counts[place]![at]}
                onchange={(count) => oncount(place, at, Number(count))}
              />
              {#if member.name !== unit.name}<span class="hint" dir="auto">{member.name}</span>{/if}
            </div>
          {/each}
        </td>
        <td class="cost figures">{pointsIn(unit.costs) || ''}</td>
        {#if linking}
          <td>
            {#if open.includes(place)}
              <select
                aria-label="Entry for {nameOf(unit)}"
                value={entries[place] ?? ''}
                onchange={(event) => (entries[place] = event.currentTarget.value)}
              >
                <option value="">{suggested[place]!.length} suggested…</option>
                {#each suggested[place]! as entry (entry.id)}
                  <option value={entry.id}>{nameOf(entry)} ({quantityOf(entry)})</option>
                {/each}
              </select>
            {:else}
              {linked[place]!.map(nameOf).join(', ')}
            {/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
{#if draft.units.length > MOST_SHOWN}<p class="hint">And {draft.units.length - MOST_SHOWN} more.</p>{/if}

<style>
  .lead {
    justify-content: space-between;
  }

  tbody :is(th, td) {
    padding-block: var(--space-1);
    vertical-align: middle;
  }

  .force {
    color: var(--accent);
    font: 700 1em var(--font-heading);
  }

  .member {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .member + .member {
    margin-top: var(--space-1);
  }

  .cost {
    text-align: end;
  }

  select {
    width: 11rem;
  }
</style>
