<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { valuesInWords } from '#shared/armies/value-words';
  import type { Tally } from '#shared/armies/holdings';
  import { cardsOf, FIGURES, type UnitReview } from '#shared/armies/review';
  import { counted } from '#shared/base/counted';
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { RuleSet } from '#shared/rules/rule-set';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import TallyBar from './figures/TallyBar.svelte';

  interface Props {
    review: UnitReview;
    /** Left out while the army has no links to the collection. */
    holding?: Tally;
    rules: RuleSet;
    options: JsonObject;
    colour: string;
    /** What tells it from its twins, as on its card. */
    letter?: string;
  }

  let { review, holding, rules, options, colour, letter }: Props = $props();
  const { unit, cost, budget, figures, illegal } = $derived(review);
  const name = $derived(nameOf(unit));

  const words = $derived.by(() => {
    const faces = cardsOf(unit, rules, options);
    switch (rules.army.shape) {
      case 'stable':
        return faces.flatMap((face) => [face.subtitle, ...face.rules.map(({ term }) => term)]);
      case 'figures':
        return unit.members.map(({ stats, datasheet }) =>
          valuesInWords(rules.profile.fields(options, stats, datasheet), stats),
        );
      case 'units': {
        const subtitles = faces.map(({ subtitle }) => subtitle);
        const toldByCard =
          (unit.datasheet && figures === 1) ||
          subtitles.some((subtitle) => subtitle.split(' ').includes(String(figures)));
        return [figures > 0 && !toldByCard && counted(figures, FIGURES), ...subtitles];
      }
    }
  });
</script>

<div class="line">
  <Portrait
    {name}
    unitId={review.unit.id}
    profileId={review.unit.members[0]?.profileId}
    {colour}
    size="1.625rem"
  />
  <div class="words">
    <p class="truncate">
      <strong><bdi>{name}</bdi> {letter}</strong>
      {#if rules.army.shape === 'figures' && figures !== 1 && !(unit.datasheet && figures === 0)}× {figures}{/if}
    </p>
    <p class="hint truncate">{[...new Set(words)].filter(Boolean).join(', ')}</p>
  </div>
  <div class="end">
    <span class={['cost hint figures', { illegal }]}>
      {#if illegal}<TriangleAlert
          role="img"
          aria-hidden="false"
          aria-label="Illegal"
        />{:else if unit.problems}<CircleHelp role="img" aria-hidden="false" aria-label="In doubt" />{/if}
      {figures === 0 && unit.datasheet && !cost
        ? ''
        : [cost, budget].filter((points) => points !== null).join('/')}
    </span>
    {#if holding}<TallyBar tally={holding} />{/if}
  </div>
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

  .end {
    display: grid;
    justify-items: end;
    gap: 0.125rem;
    --tally-width: 2.25rem;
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
