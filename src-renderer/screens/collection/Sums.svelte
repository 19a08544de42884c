<!-- @component The totals of some entries, in a line. -->
<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import type { Entry } from '#shared/collection/entry';
  import { ENTRIES, FIGURES, showMoney } from '#shared/collection/show';
  import { createAdder } from '#shared/collection/sums';
  import { useCollection } from './collection.svelte';

  interface Props {
    entries: readonly Entry[];
    /** How many the whole collection has, if that is to be said. */
    of?: number;
  }

  let { entries, of = 0 }: Props = $props();
  const collection = useCollection();
  const sumsOf = createAdder();
  const { figures, painted, price } = $derived(
    of > 0 && entries.length === of ? collection.sums : sumsOf(entries, collection.stages),
  );
  const parts = $derived([
    (of > entries.length ? `${showNumber(entries.length)} of ` : '') +
      counted(Math.max(of, entries.length), ENTRIES),
    `${counted(figures, FIGURES)} owned`,
    `${showNumber(painted)} painted`,
    ...(price > 0 ? [`${showMoney(price, collection.currency)} spent`] : []),
  ]);
</script>

<span class="hint figures">{parts.join(' · ')}</span>
