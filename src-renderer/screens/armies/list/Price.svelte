<!-- @component What something would cost. It is worked out only while it is in view. -->
<script lang="ts">
  import { showCost } from '#shared/armies/lists/outline';
  import type { Costs } from '#shared/catalogues/evaluation';
  import { useBuilding } from './building';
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

  function watch(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (inView = seen.at(-1)!.isIntersecting));
    // Until it has words it has no size, so its line is watched.
    observer.observe(element.parentElement!);
    return () => observer.disconnect();
  }

  $effect(() => {
    const work = costs;
    return inView ? later(() => (words = inWords(work()))) : undefined;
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
