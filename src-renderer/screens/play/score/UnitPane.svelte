<!-- @component One unit: its markers, each sort of model in it, and its datasheet. -->
<script lang="ts">
  import { withVeteran } from '#shared/armies/veteran';
  import { withRuleNotes, ruleNotesOf } from '#shared/armies/rule-notes';
  import { nameOf } from '#shared/base/names';
  import { additionsIn } from '#shared/engine/umpire';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import type { Table } from '#shared/tracker/scored/state';
  import { MARKERS } from '#shared/tracker/scored/turns';
  import { useLibrary } from '../../../library/library';
  import Card from '../../../parts/Card.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useGame } from '../open-game.svelte';
  import Stepper from '../sheet/Stepper.svelte';
  import type { Mover } from './moves.svelte';

  interface Props {
    id: string;
    table: Table;
    idle: boolean;
    move: Mover;
    oninspect: (unit: string) => void;
  }

  let { id, table, idle, move, oninspect }: Props = $props();
  const game = useGame();
  const library = useLibrary();
  const { side, groups } = $derived(table.state.units[id]!);
  const force = $derived(table.setup.sides[side]!);
  const noted = $derived(withRuleNotes(force, ruleNotesOf({ ...force, ruleSet: ANY_GAME_ID }, library)));
  const unit = $derived(noted.units.find((each) => each.id === id)!);
  const marks = $derived(additionsIn(table.state).marks[id] ?? { markers: [], note: '' });
  const destroy = $derived(move({ is: 'destroy', unit: id }));

  function toggle(marker: string): void {
    const others = marks.markers.filter((each) => each !== marker);
    const markers = others.length < marks.markers.length ? others : [...others, marker];
    game.act({ type: 'marks', unit: id, ...marks, markers });
  }
</script>

<div class="stack">
  <h3 dir="auto">{unit.name}</h3>
  <div class="markers" role="group" aria-label="Markers">
    {#each new Set([...MARKERS, ...marks.markers]) as marker (marker)}
      <button
        type="button"
        disabled={idle}
        aria-pressed={marks.markers.includes(marker)}
        onclick={() => toggle(marker)}
      >
        <bdi>{marker}</bdi>
      </button>
    {/each}
    <button type="button" disabled={idle} onclick={() => oninspect(id)}>Other…</button>
  </div>
  {#each groups as { left, of, wounds, damage }, member (member)}
    {const name = $derived(nameOf(unit.members[member]!))}
    {const slay = $derived(move({ is: 'slay', unit: id, member }))}
    {#if of > 0}
      <div class="member">
        <p class="figures">
          <strong>{left}</strong>/{of} <bdi>{name}</bdi>
          {#if wounds > 1 && left > 0}<span class="hint">{wounds - damage}/{wounds}&nbsp;wounds</span>{/if}
        </p>
        {#if wounds > 1}
          <Button small data-repeats label="Slay one {name}" disabled={!slay} onclick={slay}>Slay one</Button>
        {/if}
        <Stepper
          labels={[`Wound one ${name}`, `Give a wound back to one ${name}`]}
          less={move({ is: 'wound', unit: id, member })}
          more={move({ is: 'heal', unit: id, member })}
        />
      </div>
    {/if}
  {/each}
  <div class="row">
    <Button small disabled={!destroy} onclick={destroy}>Destroy the unit</Button>
  </div>
  <Card
    face={{
      ...withVeteran(game.rules.army.unitCard!(unit, {}), unit),
      name: unit.name.replace(` (${force.name})`, ''),
      tracks: [],
    }}
    colour={force.colour}
    unitId={unit.from}
    profileId={unit.members[0]?.profileId}
  />
</div>

<style>
  .stack {
    --card-text: 0.875rem;
    gap: 0.375rem;
  }

  .markers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1875rem;
  }

  button {
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border-radius: 1rem;
    font-size: var(--text-sm);
  }

  [aria-pressed='true'] {
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 700;
  }

  .member {
    display: flex;
    align-items: center;
    gap: 0.1875rem;
  }

  p {
    flex: 1;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
