<!-- @component Picks an entry of the collection for a unit. The likeliest come first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { unitName } from '#shared/armies/edits';
  import { holdingsOf } from '#shared/armies/holdings';
  import { suggestEntries } from '#shared/armies/linking';
  import type { Posting } from '#shared/armies/unit-edits';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { OWNERSHIP_LABELS, quantityOf, type Entry } from '#shared/collection/entry';
  import { collectionLink } from '../../../navigation/links/collection';
  import Chooser, { type Listed } from '../../../ui/Chooser.svelte';

  let {
    posting,
    onpick,
    onclose,
  }: { posting: Posting; onpick: (entry: Entry) => void; onclose: () => void } = $props();
  const { army, unit, rules, library } = untrack(() => posting);

  const suggested = new Set(suggestEntries(untrack(() => posting)));
  const entries = [...new Set([...suggested, ...library.all('entry')])];
  const shares = [...holdingsOf(army, rules, library).units.values()].flatMap(({ shares }) => shares);
  const detailOf = ({ army, maker, scale, location }: Entry): string =>
    [army, maker, scale, location].filter(Boolean).join(' · ');
  const search = $derived(
    searcher(entries, (entry) => [entry.name, detailOf(entry), entry.code ?? '', ...(entry.tags ?? [])]),
  );

  function stockOf(entry: Entry): string {
    const quantity = quantityOf(entry);
    if (entry.ownership !== 'owned') return `${quantity} ${OWNERSHIP_LABELS[entry.ownership].toLowerCase()}`;
    const used = shares.reduce((sum, share) => sum + (share.entry === entry ? share.owned : 0), 0);
    return used > 0 ? `${quantity - used} of ${quantity} free` : `${quantity} owned`;
  }

  function describe(entry: Entry): Listed {
    const group = suggested.has(entry) ? 'Suggested' : 'The collection';
    return { group, title: nameOf(entry), detail: detailOf(entry), aside: stockOf(entry) };
  }
</script>

<Chooser
  title="Figures for {unitName(unit, library)}"
  placeholder="A name, a maker, a box"
  find={(query) => (query.trim() ? search(query) : entries)}
  {describe}
  {onpick}
  {onclose}
>
  {#if entries.length === 0}Your <a href={collectionLink()}>collection</a> is empty. Add or import your
    figures there, or choose <strong>Add to the collection…</strong> in this army’s menu, which adds and links them
    all.{/if}
</Chooser>
