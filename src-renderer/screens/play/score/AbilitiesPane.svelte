<!-- @component One army's abilities: those of this phase in the open, and the rest at hand. -->
<script lang="ts">
  import type { PhasedAbility } from '#shared/armies/phases';
  import { ruleNotesOf } from '#shared/armies/rule-notes';
  import type { Ability } from '#shared/engine/datasheet';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import { modelsLeft } from '#shared/tracker/models';
  import { phasesAt, remindersOf } from '#shared/tracker/scored/reminders';
  import { missionOf, sideToPlay, type Table } from '#shared/tracker/scored/state';
  import { phaseInWords } from '#shared/tracker/scored/words';
  import { useLibrary } from '../../../library/library';
  import { useGame } from '../open-game.svelte';
  import AbilityList from './AbilityList.svelte';

  let { table, idle }: { table: Table; idle: boolean } = $props();
  const library = useLibrary();
  const game = useGame();
  const { sides } = game.play.opening.setup;
  const all = $derived(
    sides.map((force) => remindersOf(force, ruleNotesOf({ ...force, ruleSet: ANY_GAME_ID }, library))),
  );
  const armed = [...sides.keys()].filter((side) => sides[side]!.units.length > 0);
  const playing = $derived(sideToPlay(table));
  /** It follows the turn, until another is picked. */
  let side = $derived(armed.find((each) => each === playing) ?? armed[0] ?? 0);
  const reminders = $derived(all[side]!);
  const phase = $derived(phaseInWords(table));
  const now = $derived(
    phase === undefined ? [] : phasesAt(reminders, missionOf(table.setup).phases, table.state.phase),
  );
  const used = $derived(table.state.sheet[side]!.used);

  /** Without those of units that are gone or hidden. */
  function standing(abilities: PhasedAbility[]): PhasedAbility[] {
    return [...new Set(abilities)].flatMap((ability) => {
      const units = ability.units.filter(
        ({ id }) => modelsLeft(table.state.units[id]!) > 0 && !game.hidden.includes(id),
      );
      return units.length > 0 || ability.units.length === 0 ? { ...ability, units } : [];
    });
  }

  const due = $derived(standing(now.flatMap(({ abilities }) => abilities)));
  const rest: { name: string; abilities: Ability[] }[] = $derived(
    [
      { name: 'Army rules', abilities: reminders.army },
      {
        name: 'Once a game',
        abilities: standing(
          reminders.phases.flatMap(({ abilities }) => abilities).filter(({ onceAGame }) => onceAGame),
        ),
      },
      ...reminders.phases
        .filter((each) => !now.includes(each))
        .map(({ name, abilities }) => ({ name, abilities: standing(abilities) })),
      { name: 'Core and weapon rules', abilities: reminders.others },
    ].filter(({ abilities }) => abilities.length > 0),
  );
</script>

{#if armed.length > 1}
  <select aria-label="Whose abilities" bind:value={side}>
    {#each armed as each (each)}<option value={each}>{sides[each]!.name}</option>{/each}
  </select>
{/if}
{#if phase !== undefined}
  <h3 dir="auto">{phase}</h3>
  <AbilityList abilities={due} {side} {used} {idle} />
  {#if due.length === 0}<p class="hint">This army has no ability for this phase.</p>{/if}
{:else if rest.length === 0}
  <p class="hint">This army’s units have no abilities written down.</p>
{/if}
{#each rest as { name, abilities }, index (`${side} ${name} ${index}`)}
  <details>
    <summary><strong><bdi>{name}</bdi></strong> <span class="hint">{abilities.length}</span></summary>
    <AbilityList {abilities} {side} {used} {idle} />
  </details>
{/each}

<style>
  select {
    width: 100%;
    margin-bottom: var(--space-2);
  }

  summary {
    padding: var(--space-1) 0;
  }
</style>
