<!-- @component One unit's attack on another: its weapons, the facts and abilities that bear on it, and its odds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { solvedOr } from '#shared/attacks/matchups';
  import type { Plan, Situation } from '#shared/attacks/plan';
  import { ready } from '#shared/attacks/readiness';
  import type { Side } from '#shared/attacks/sides';
  import Notice from '../../ui/Notice.svelte';
  import Abilities from './Abilities.svelte';
  import Chances from './Chances.svelte';
  import Facts from './Facts.svelte';
  import type { Attacking } from './game.svelte';
  import Weapons from './Weapons.svelte';

  interface Props {
    attacking: Attacking;
    attacker: Side;
    target: Side;
    situation: Situation;
    onchange: (situation: Situation) => void;
    /** In one column, and without the facts, which are asked elsewhere. */
    narrow?: boolean;
    /** Goes beneath the odds. */
    children?: Snippet;
  }

  let { attacking, attacker, target, situation, onchange, narrow = false, children }: Props = $props();
  const { rules, given } = $derived(attacking);
  const solved = $derived(
    solvedOr(rules, ready(rules, attacker, given), ready(rules, target, given), situation),
  );

  /** Null where it cannot be worked out. */
  export const planned = (): Plan | null => ('plan' in solved ? solved.plan : null);
</script>

{#if 'problem' in solved}
  <Notice tone="problem">{solved.problem}</Notice>
{:else}
  {const { plan, chances } = $derived(solved)}
  <div class={['attack', { narrow }]}>
    <div class="stack">
      <Weapons
        batteries={plan.batteries}
        oncount={(key, count) => onchange({ ...situation, counts: { ...situation.counts, [key]: count } })}
      />
      {#if !narrow}<Facts
          fields={plan.asks}
          facts={situation.facts}
          onchange={(facts) => onchange({ ...situation, facts })}
        />{/if}
      <Abilities
        {attacking}
        abilities={plan.abilities}
        off={situation.off ?? []}
        onchange={(off) => onchange({ ...situation, off })}
      />
    </div>
    <div class="odds stack">
      <Chances queue={plan.queue} {chances} />
      {@render children?.()}
    </div>
  </div>
{/if}

<style>
  .attack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }

  .narrow .odds {
    order: -1;
  }

  @media (width >= 56rem) {
    .attack:not(.narrow) {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
