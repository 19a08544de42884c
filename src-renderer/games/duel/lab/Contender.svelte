<!-- @component A combatant in a line or two: its emblem, its name and its build. -->
<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import type { DuelStats } from '#shared/games/duel/combatant';
  import { duel } from '#shared/games/duel/duel';
  import type { DuelOptions } from '#shared/games/duel/options';
  import { describeBuild } from '#shared/games/duel/profile';
  import type { Contender } from '#shared/rules/one-on-one';
  import { armyLink } from '../../../navigation/links/armies';
  import Portrait from '../../../parts/photos/Portrait.svelte';

  let { army, combatant, options }: { army: Army; combatant: Contender<DuelStats>; options: DuelOptions } =
    $props();
  const { name, stats, unitId } = $derived(combatant);
  const profileId = $derived(army.units.find(({ id }) => id === unitId)?.members[0]?.profileId);
  const { flags } = $derived(duel.profile.card(name, stats, options));
</script>

<div class="contender">
  <Portrait {name} {profileId} {unitId} colour={army.colour} size="1.75rem" />
  <div class="words">
    <p class="truncate">
      <a href={armyLink(army.id, unitId)}><bdi>{name}</bdi></a>
      {#if flags.length > 0}<span class="flags">{flags.join(', ')}</span>{/if}
    </p>
    <p class="hint build">
      {#each describeBuild(stats, options) as phrase (phrase)}<span>{phrase}</span>{/each}
    </p>
  </div>
</div>

<style>
  .contender {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-weight: 400;
    line-height: 1.2;
  }

  .words {
    min-width: 0;
  }

  a {
    color: inherit;
    font: 700 var(--text-lg) / 1.2 var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  a:not(:hover) {
    text-decoration: none;
  }

  .build {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
  }

  .flags {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
