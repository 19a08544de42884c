<!-- @component The list by force and role: one stop for Tab, moved through by the arrow keys, and reordered by dragging. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Holdings } from '#shared/armies/holdings';
  import { choicesInWords, linesOf, peersOf, showCost } from '#shared/armies/lists/outline';
  import { unitFor } from '#shared/armies/lists/resolve';
  import type { Army } from '#shared/armies/records';
  import type { Force, Selection } from '#shared/catalogues/evaluation';
  import Button from '../../../ui/Button.svelte';
  import { indexAfterKey } from '../../../ui/roving';
  import TallyBar from '../figures/TallyBar.svelte';
  import { moveOver } from './actions';
  import { useBuilding } from './building';

  interface Props {
    army: Army;
    holdings: Holdings;
    selected: string | undefined;
    onopen: () => void;
    onaddforce: () => void;
  }

  let { army, holdings, selected, onopen, onaddforce }: Props = $props();
  const id = $props.id();
  const building = useBuilding();
  let box = $state<HTMLElement>();
  let drag = $state.raw<{ id: string; peers: string[]; over?: string } | null>(null);

  const { outline, names, points, evaluation } = $derived(building);
  const lines = $derived(linesOf(outline));
  const units = $derived(outline.flatMap(({ force }) => force.selections));
  const inError = $derived(
    new Set(
      evaluation.problems.flatMap(({ severity, unit, at }) => (severity === 'error' ? (unit ?? at) : [])),
    ),
  );
  const others = $derived(
    evaluation.currencies
      .filter((each) => each !== points && !each.hidden && (each.total || each.limit))
      .map(({ name, total, limit }) => `${showCost(total)}${limit ? ` of ${showCost(limit)}` : ''} ${name}`)
      .join(', '),
  );

  function costOf(all: (Force | Selection)[]): string {
    const sum = all.reduce((sum, { total }) => sum + (total[points?.id ?? ''] ?? 0), 0);
    return sum ? showCost(sum) : '';
  }

  /** A force within another names its faction only if that differs. */
  function factionOf(force: Force): string {
    const { parent } = outline.find((section) => section.force.id === force.id) ?? {};
    return parent?.catalogue.id === force.catalogue.id ? '' : force.catalogue.name;
  }

  function companyOf(unit: Selection): string {
    const leaders = units.filter(({ joins }) => joins.includes(unit.id)).map((leader) => leader.id);
    const [word, ids] = leaders.length > 0 ? ['Joined by', leaders] : ['Joins', unit.joins];
    return ids.length > 0 ? `${word} ${ids.map((other) => names.get(other) ?? 'a model').join(', ')}` : '';
  }

  export const focus = (): void => box?.focus();

  const activeId = $derived(`${id}-${selected}`);
  const place = $derived(lines.findIndex((line) => line.id === selected));
  $effect(() => {
    // It may also move, as a leader does to the unit that it joins.
    void place;
    const active = document.getElementById(activeId);
    // Any sooner, and the page would be laid out twice for one frame.
    requestAnimationFrame(() => active?.scrollIntoView({ block: 'nearest' }));
  });

  function onkeydown(event: KeyboardEvent): void {
    const next = event.altKey ? undefined : lines[indexAfterKey(event.key, place, lines.length) ?? -1];
    if (!next && event.key !== 'Enter') return;
    event.preventDefault();
    if (next) building.select(next.id);
    else onopen();
  }

  function dragOver(event: DragEvent, over: string): void {
    if (!drag?.peers.includes(over)) return;
    event.preventDefault();
    if (event.type === 'drop') moveOver(building, drag.id, over);
    else if (drag.over !== over) drag = { ...drag, over };
  }

  function dropMark(over: string): string | false {
    if (drag?.over !== over) return false;
    return drag.peers.indexOf(over) > drag.peers.indexOf(drag.id) ? 'after' : 'before';
  }
</script>

{#snippet row(line: Force | Selection, depth: number)}
  {const choices = $derived('roles' in line ? factionOf(line) : choicesInWords(line))}
  {const name = $derived(names.get(line.id))}
  {const cost = $derived(costOf([line]))}
  {const isForce = $derived('roles' in line)}
  {const holding = $derived(holdings.units.get(unitFor(army, line.id)?.id ?? ''))}
  {const company = $derived('roles' in line ? '' : companyOf(line))}
  <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the list's) -->
  <li
    id="{id}-{line.id}"
    role="option"
    aria-selected={line.id === selected}
    class={[{ force: isForce }, dropMark(line.id)]}
    style:--depth={depth}
    draggable="true"
    onclick={() => building.select(line.id)}
    ondragstart={() => (drag = { id: line.id, peers: peersOf(outline, line.id) })}
    ondragover={(event) => dragOver(event, line.id)}
    ondrop={(event) => dragOver(event, line.id)}
    ondragend={() => (drag = null)}
  >
    <p class="ends">
      <strong class="truncate" dir="auto" title={name}>{name}</strong>
      {#if inError.has(line.id)}<TriangleAlert role="img" aria-hidden="false" aria-label="In error" />{/if}
      <span class="figures">{cost}</span>
    </p>
    <div class="ends hint">
      <span class="truncate" dir="auto">
        {choices}
      </span>
      {#if holding?.shares.length}<TallyBar tally={holding} />{/if}
    </div>
    {#if company}<p class="company hint truncate">{company}</p>{/if}
  </li>
{/snippet}

<div class="ends top">
  <h2 class="caps">The list</h2>
  <Button small variant="quiet" icon={Plus} onclick={onaddforce}>Add a force</Button>
</div>
{#if others}<p class="hint figures others">{others}</p>{/if}
{#if lines.length === 0}
  <p class="hint none">The list has no force to hold its units. Add one to begin.</p>
{:else}
  <ul
    bind:this={box}
    class="bare-list"
    role="listbox"
    tabindex="0"
    aria-label="The list"
    aria-activedescendant={activeId}
    {onkeydown}
  >
    {#each outline as { force, depth, roles, hosts } (force.id)}
      {@render row(force, depth)}
      {#each roles as role (role.id)}
        <li aria-hidden="true" class="role ends hint" style:--depth={depth}>
          <span class="truncate">{role.name}</span><span class="figures">{costOf(role.units)}</span>
        </li>
        {#each role.units as unit (unit.id)}{@render row(unit, depth + Number(hosts.has(unit.id)))}{/each}
      {/each}
    {/each}
  </ul>
{/if}

<style>
  .ends {
    --tally-width: 2.25rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .ends > :global(:not(.truncate)) {
    flex: none;
  }

  .ends > .truncate {
    flex: 1;
  }

  .others {
    margin: 0 var(--space-4) var(--space-1);
  }

  .top {
    flex: none;
    justify-content: space-between;
    height: var(--control);
    margin: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }

  ul,
  .none {
    position: relative;
    flex: 1;
    padding: 0 var(--space-2) var(--space-4);
    overflow: auto;
    outline: none;
  }

  li {
    margin-left: calc(min(var(--depth), 3) * var(--space-3));
    padding: var(--space-1) var(--space-2);
    line-height: 1.2;
  }

  li .hint {
    font-size: var(--text-xs);
  }

  li .company {
    color: var(--accent);
    font-style: italic;
  }

  p :global(svg) {
    color: var(--danger);
  }

  .role {
    margin-top: var(--space-1);
    padding-bottom: 0.125rem;
    border-bottom: 1px solid var(--line);
    font-family: var(--font-caps);
    font-variant-numeric: lining-nums;
    font-weight: 700;
  }

  [role='option'] {
    border-radius: var(--radius);
    cursor: pointer;
  }

  .force,
  [role='option']:hover {
    background: var(--paper-sunk);
  }

  .force:not(:first-child) {
    margin-top: var(--space-3);
  }

  .force strong {
    font: 700 var(--text-lg) / 1.2 var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  li[role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  ul:focus-visible [aria-selected='true'] {
    outline: 0.125rem solid var(--accent);
    outline-offset: -0.125rem;
  }

  li[role='option'].before {
    box-shadow: inset 0 0.125rem var(--accent);
  }

  li[role='option'].after {
    box-shadow: inset 0 -0.125rem var(--accent);
  }

  @media (width < 64rem) {
    ul {
      max-height: 14rem;
    }
  }
</style>
