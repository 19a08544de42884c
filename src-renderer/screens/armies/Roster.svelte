<!-- @component The list of an army's units: one stop for Tab, moved through by the arrow keys, and reordered by dragging. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick, type Snippet } from 'svelte';
  import { unitName } from '#shared/armies/edits';
  import { isArmyRules, profileOf } from '#shared/armies/muster';
  import type { ArmyUnit } from '#shared/armies/records';
  import { unitNouns } from '#shared/armies/review';
  import { forceName } from '#shared/armies/rosters/origin';
  import { showValue } from '#shared/base/fields';
  import { searcher } from '#shared/base/search';
  import { twinLetters } from '#shared/rules/line-up';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import { gradually } from '../../ui/gradually.svelte';
  import { useKeys } from '../../ui/keys';
  import { indexAfterKey } from '../../ui/roving';
  import SearchBox from '../../ui/SearchBox.svelte';
  import type { ArmyProps } from './army-props';
  import RosterLine from './RosterLine.svelte';

  interface Props extends ArmyProps {
    listed: ArmyUnit[];
    selected: ArmyUnit;
    onselect: (unitId: string) => void;
    onmove: (unit: ArmyUnit, over: ArmyUnit) => void;
    onadd: () => void;
    /** Further ways to add. */
    children: Snippet;
  }

  let { army, rules, options, review, holdings, listed, selected, onselect, onmove, onadd, children }: Props =
    $props();
  const id = $props.id();
  const library = useLibrary();
  let list = $state<HTMLElement>();
  let query = $state('');
  let drag = $state.raw<{ unit: ArmyUnit; over?: ArmyUnit } | null>(null);

  const wordFields = $derived(rules.profile.fields(options).filter((field) => 'choices' in field));
  function wordsOf(unit: ArmyUnit): [string, ...string[]] {
    const words = unit.members
      .flatMap((member) => profileOf(member, library) ?? [])
      .flatMap(({ name, stats }) => [name, ...wordFields.map((field) => showValue(field, stats[field.id]))]);
    return [unitName(unit, library), ...words];
  }
  const shown = $derived(query.trim() ? searcher(listed, wordsOf)(query) : listed);
  const reviews = $derived(
    new Map([...review.units, ...review.armyRules].map((each) => [each.unit.id, each])),
  );
  const anyLinked = $derived(army.units.some(({ links }) => links?.length));
  const stable = $derived(rules.army.shape === 'stable');
  const noun = $derived(unitNouns(rules)[0]);
  const active = $derived(shown.indexOf(selected));
  const drawn = gradually(() => listed);

  function headingOf(unit: ArmyUnit | undefined): string {
    if (unit && isArmyRules(unit)) return 'Army rules and settings';
    const forces = army.roster?.forces ?? [];
    const force = forces[unit?.origin?.force ?? -1];
    return force && forces.length > 1 ? forceName(force) : '';
  }

  /** Two forces of one name are still two. */
  const beginsGroup = (unit: ArmyUnit, before: ArmyUnit | undefined): boolean =>
    headingOf(unit) !== headingOf(before) ||
    (!isArmyRules(unit) && unit.origin?.force !== before?.origin?.force);

  $effect(() => document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' }));

  useKeys('This screen', () => [{ keys: 'Escape', does: 'Back to the list', run: backToList }]);

  async function backToList(): Promise<void> {
    query = '';
    await tick();
    list?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = event.altKey ? undefined : shown[indexAfterKey(event.key, active, shown.length) ?? -1];
    if (!next) return;
    event.preventDefault();
    onselect(next.id);
  }

  function dragOver(event: DragEvent, over: ArmyUnit): void {
    if (!drag) return;
    event.preventDefault();
    if (event.type === 'drop' && over !== drag.unit) onmove(drag.unit, over);
    else if (drag.over !== over) drag = { ...drag, over };
  }

  const letters = $derived.by(() => {
    const units = review.units.flatMap(({ unit }) =>
      unit.datasheet && rules.army.shape === 'units' ? unit : [],
    );
    return new Map(twinLetters(units.map(({ name }) => name)).map((letter, at) => [units[at]!.id, letter]));
  });
</script>

<section aria-label="Roster">
  <div class="row">
    <SearchBox label="Filter" bind:value={query} />
    <Button icon={Plus} label="{stable ? 'New' : 'Add'} {noun}" onclick={() => ((query = ''), onadd())}>
      {stable ? 'New' : 'Add'}
    </Button>
    {@render children()}
  </div>
  {#if shown.length === 0}
    <p class="hint">No {noun} matches.</p>
  {:else}
    <ul
      bind:this={list}
      class="bare-list"
      role="listbox"
      tabindex="0"
      aria-label="Roster"
      aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
      {onkeydown}
    >
      {#each shown.slice(0, Math.max(drawn.rows.length, active + 1)) as unit, index (unit.id)}
        {const heading = $derived(headingOf(unit))}
        {#if heading && beginsGroup(unit, shown[index - 1])}
          <li aria-hidden="true" class="force hint truncate" title={heading}>{heading}</li>
        {/if}
        <!-- svelte-ignore a11y_click_events_have_key_events (the keys are the list's) -->
        <li
          id="{id}-{index}"
          role="option"
          aria-selected={unit === selected}
          class={[drag?.over === unit && (index > shown.indexOf(drag.unit) ? 'after' : 'before')]}
          draggable="true"
          onclick={() => onselect(unit.id)}
          ondragstart={() => (drag = { unit })}
          ondragover={(event) => dragOver(event, unit)}
          ondrop={(event) => dragOver(event, unit)}
          ondragend={() => (drag = null)}
        >
          <RosterLine
            review={reviews.get(unit.id)!}
            holding={anyLinked ? holdings.units.get(unit.id) : undefined}
            {rules}
            {options}
            colour={army.colour}
            letter={letters.get(unit.id)}
          />
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 0 clamp(17rem, 19vw, 28rem);
    flex-direction: column;
    min-width: 0;
    padding-left: var(--space-4);
  }

  .row,
  p {
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-2);
  }

  .row {
    flex-wrap: nowrap;
  }

  ul {
    position: relative;
    padding: 0 var(--space-2) var(--space-4) 0;
    overflow: auto;
    outline: none;
  }

  li {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
    content-visibility: auto;
    contain-intrinsic-height: auto 2.25rem;
  }

  li:hover {
    background: var(--paper-sunk);
  }

  li.force {
    background: none;
    font-weight: 700;
    cursor: default;
  }

  li[aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  ul:focus-visible [aria-selected='true'],
  ul:focus-visible:not([aria-activedescendant]) {
    outline: 0.125rem solid var(--accent);
    outline-offset: -0.125rem;
  }

  li.before {
    box-shadow: inset 0 0.125rem var(--accent);
  }

  li.after {
    box-shadow: inset 0 -0.125rem var(--accent);
  }

  @media (width < 64rem) {
    ul {
      max-height: 10rem;
    }
  }
</style>
