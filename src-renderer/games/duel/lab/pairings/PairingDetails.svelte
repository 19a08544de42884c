<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { showFixed } from '#shared/base/locale';
  import { percent } from '#shared/base/percent';
  import { fightLink } from '../../../../navigation/links/armies';
  import Button from '../../../../ui/Button.svelte';
  import OddsBar from '../../../../ui/OddsBar.svelte';
  import Contender from '../Contender.svelte';
  import type { SolvedStable } from '../Solved.svelte';

  let { solved, a, b }: { solved: SolvedStable; a: number; b: number } = $props();
  const { army, combatants, options, table, choices } = $derived(solved);
  const [first, second] = $derived([combatants[a]!, combatants[b]!]);
  const odds = $derived(table[a]![b]);
  const parts = $derived(
    odds
      ? [
          { label: `${first.name} wins`, chance: odds.win },
          { label: 'Draw', chance: odds.draw },
          { label: `${second.name} wins`, chance: odds.loss },
        ]
      : [],
  );
</script>

<section class="panel stack" aria-label="Pairing">
  <div class="names stack">
    <Contender {army} combatant={first} {options} />
    {#if odds}<Contender {army} combatant={second} {options} />{/if}
  </div>
  {#if odds}
    <OddsBar {parts} bare --bar-height="0.75rem" />
    <dl class="figures">
      {#each parts as { label, chance }, index (index)}
        <dt class="truncate">{label}</dt>
        <dd>{percent(chance, 1)}</dd>
      {/each}
      <dt>Mean length</dt>
      <dd>{showFixed(odds.turns, 1)} turns</dd>
    </dl>
    <Button
      variant="primary"
      icon={Swords}
      keys="f"
      href={fightLink(army, first.profileId, second.profileId)}
    >
      Fight it
    </Button>
    <a class="hint" href={choices.link('fight', { a: first.unitId, b: second.unitId })}>
      Its length and the Health left
    </a>
  {:else}
    <p class="hint">Move along the row to pick an opponent.</p>
  {/if}
</section>

<style>
  section {
    padding: var(--space-3);
  }

  /* Builds take one to three lines. The figures below hold still as the selection moves. */
  .names {
    display: grid;
    grid-template: repeat(2, minmax(4.75rem, auto)) / minmax(0, 1fr);
    align-items: start;
    gap: var(--space-1);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-2);
  }

  dd {
    font-weight: 600;
    text-align: end;
  }
</style>
