<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { JsonObject } from '#shared/json';
  import { isIllegal, statsUnder } from '#shared/library/army-summary';
  import { nameOf } from '#shared/library/names';
  import type { Profile } from '#shared/library/records';
  import type { RuleSet } from '#shared/rules/rule-set';
  import Portrait from '../ui/Portrait.svelte';

  interface Props {
    profile: Pick<Profile, 'name' | 'stats'>;
    rules: RuleSet;
    options: JsonObject;
    colour: string;
  }

  let { profile, rules, options, colour }: Props = $props();
  const stats = $derived(statsUnder(rules, profile.stats, options));
  const assessment = $derived(rules.profile.assess(stats, options));
  const illegal = $derived(isIllegal(assessment));
  const face = $derived(rules.profile.card(nameOf(profile), stats, options));
  const words = $derived(new Set([face.subtitle, ...face.rules.map(({ term }) => term)]));
</script>

<div class="line">
  <Portrait name={face.name} {colour} size="1.625rem" />
  <div class="words">
    <p class="truncate"><strong><bdi>{face.name}</bdi></strong></p>
    <p class="hint truncate">{[...words].filter(Boolean).join(', ')}</p>
  </div>
  <span class={['cost hint figures', { illegal }]}>
    {#if illegal}<TriangleAlert role="img" aria-hidden="false" aria-label="Illegal" />{/if}
    {[assessment.cost, assessment.budget].filter((points) => points !== null).join('/')}
  </span>
</div>

<style>
  .line,
  .cost {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.2;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .hint {
    font-size: var(--text-xs);
  }

  .cost {
    gap: var(--space-1);
  }

  .illegal {
    color: var(--danger);
    font-weight: 700;
  }
</style>
