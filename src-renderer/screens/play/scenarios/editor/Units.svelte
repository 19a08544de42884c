<!-- @component The units of a side or of a reinforcement. They are copies, so no army is changed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { muster, readArmies } from '#shared/armies/muster';
  import { InputError } from '#shared/base/input-error';
  import { nameOf } from '#shared/base/names';
  import type { Force, Unit } from '#shared/engine/setup';
  import { SCORED_ID } from '#shared/rules/games';
  import { unitsInWords } from '#shared/scenarios/briefing';
  import { detached, figuresIn } from '#shared/scenarios/forces';
  import { MOST } from '#shared/scenarios/scenario';
  import { candidatesFor } from '#shared/tracker/line-ups';
  import { scorableArmies } from '#shared/tracker/scored/seating';
  import { useLibrary } from '../../../../library/library';
  import Button from '../../../../ui/Button.svelte';
  import Menu from '../../../../ui/Menu.svelte';
  import UnitMaker from '../../setup/UnitMaker.svelte';
  import { useEditing } from './editing';

  /** `traits` are those of an army that was copied whole. */
  let { units, onchange }: { units: Unit[]; onchange: (units: Unit[], traits?: Force['traits']) => void } =
    $props();
  const library = useLibrary();
  const editing = useEditing();
  const { rules, options } = $derived(editing);
  let adding = $state(false);

  const armies = $derived([
    ...(rules.id === SCORED_ID ? scorableArmies(library) : []).map((army) => ({
      key: army.id,
      force: muster(army, library),
    })),
    ...candidatesFor(rules, library).filter(({ force }) => force.units.length > 0),
  ]);

  function add(more: Unit[], traits?: Force['traits']): void {
    const all = [...units, ...more.filter(({ members }) => members.length > 0).map(detached)];
    if (all.length > MOST.units || figuresIn(all) > MOST.figures)
      throw new InputError(`There can be at most ${MOST.units} units here, and ${MOST.figures} figures.`);
    onchange(all, traits);
  }

  async function addArmy({ key, force }: { key: string; force: Force }): Promise<void> {
    const army = library.get('army', key);
    await readArmies(library, [army]);
    add((army ? muster(army, library) : force).units, force.traits);
  }
</script>

<ul class="bare-list row">
  {#each units as unit, index (index)}
    <li class="unit">
      <bdi class="truncate">{unitsInWords([unit])}</bdi>
      <Button
        small
        variant="quiet"
        icon={X}
        label="Remove {nameOf(unit)}"
        onclick={() => onchange(units.toSpliced(index, 1))}
      />
    </li>
  {/each}
  <li><Button small icon={Plus} onclick={() => (adding = true)}>Add a unit</Button></li>
  {#if armies.length > 0}
    <li>
      <Menu
        labelled
        icon={Plus}
        label="Add a whole army"
        items={armies.map((army) => ({ label: nameOf(army.force), run: () => addArmy(army) }))}
      />
    </li>
  {/if}
</ul>
{#if adding}
  <UnitMaker
    title="Add a unit"
    verb="Add"
    {rules}
    {options}
    onmade={(unit) => add([unit])}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  .unit {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding-left: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
</style>
