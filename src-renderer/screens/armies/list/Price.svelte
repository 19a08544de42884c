<!-- @component What something would cost. It is worked out only while it is in view. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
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
    const paid = evaluation.currencies.filter(({ id, hidden }) => amounts[id] && !hidden);
    const shown = !signed && points && amounts[points.id] ? [points] : paid;
    const signDisplay = signed ? 'always' : 'auto';
    return shown.map(({ id, name }) => `${showNumber(amounts[id]!, { signDisplay })} ${name}`).join(', ');
  }

  function watch(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((seen) => (inView = seen.at(-1)!.isIntersecting));
    observer.observe(element);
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
