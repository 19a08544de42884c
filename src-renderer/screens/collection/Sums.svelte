<!-- @component The totals of some entries, in a line. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import type { Entry } from '#shared/collection/entry';
  import { ENTRIES, FIGURES, showMoney } from '#shared/collection/show';
  import { createAdder } from '#shared/collection/sums';
  import { useCollection } from './collection.svelte';

  let { entries, of = 0 }: { entries: readonly Entry[]; of?: number } = $props();
  const collection = useCollection();
  const sumsOf = createAdder();
  const { figures, painted, price } = $derived(sumsOf(entries, collection.stages));
  const parts = $derived([
    (of > entries.length ? `${showNumber(entries.length)} of ` : '') +
      counted(Math.max(of, entries.length), ENTRIES),
    `${counted(figures, FIGURES)} owned`,
    `${showNumber(painted)} painted`,
    ...(price > 0 ? [`${showMoney(price, collection.currency)} spent`] : []),
  ]);
</script>

<span class="hint figures">{parts.join(' · ')}</span>
