<!-- @component What something would cost. It is worked out only while it is in view. -->
<script lang="ts">
  import { showCost } from '#shared/armies/lists/outline';
  import type { Costs } from '#shared/catalogues/evaluation';
  import { useBuilding } from './building';
  import { watchView } from './in-view';
  import { later } from './later';

  /** `signed` is for what an option adds to its unit. */
  let {
    costs,
    signed = false,
    after = '',
  }: { costs: () => Costs; signed?: boolean; after?: string } = $props();
  const building = useBuilding();
  let inView = $state(false);
  let words = $state('');

  function inWords(amounts: Costs): string {
    const { evaluation, points } = building;
    if (!signed && points && amounts[points.id]) return showCost(amounts[points.id]!);
    return evaluation.currencies
      .filter(({ id, hidden }) => amounts[id] && !hidden)
      .map(({ id, name }) => `${signed && amounts[id]! > 0 ? '+' : ''}${showCost(amounts[id]!, name)}`)
      .join(', ');
  }

  /** Until it has words it has no size, so its line is watched. */
  const watch = (element: HTMLElement): (() => void) =>
    watchView(element.parentElement!, (seen) => (inView = seen));

  $effect(() => {
    if (!inView) return;
    const work = costs;
    return later(() => (words = inWords(work())));
  });
</script>

<span class="price hint figures" {@attach watch}>{words && `${words} ${after}`.trim()}</span>

<style>
  span {
    flex: none;
    max-width: 50%;
    text-align: end;
  }
</style>
