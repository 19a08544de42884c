<!-- @component The shelves of paints. Only those in sight are drawn, and Tab stops at one paint of them all. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { showNumber } from '#shared/base/locale';
  import { isAtHand } from '#shared/paints/needs';
  import type { Stock, Swatch } from '#shared/paints/records';
  import { linesOf, paintAfterKey } from '#shared/paints/shelves';
  import { keyOf } from '#shared/paints/swatch';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import type { Browsing } from './browsing.svelte';
  import PaintTile from './PaintTile.svelte';
  import { useStocking } from './stocking';

  let { browsing }: { browsing: Browsing } = $props();
  const setStock = useStocking();
  const TILE_REM = 8.5;
  /** A guess at a line's height. Without one, three times as many are drawn at first as will fit. */
  const LINE_REM = 7;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { shelves, rack, everything, opened } = $derived(browsing);
  let section: HTMLElement;
  let list = $state<VListHandle>();
  let width = $state(0);
  let cursorKey = $state<string>();
  const across = $derived(Math.max(1, Math.floor((width / rem - 2.5) / TILE_REM)));
  const isSearch = $derived(browsing.search.trim() !== '');
  const inRange = $derived(browsing.arrangement === 'range' && !isSearch);
  const lines = $derived(width > 0 ? linesOf(shelves, across, !inRange && !isSearch) : []);
  const paints = $derived(shelves.flatMap((shelf) => shelf.paints));
  const cursor = $derived(paints.find((paint) => keyOf(paint) === cursorKey) ?? paints[0]!);
  const cursorLine = $derived(lines.findIndex((line) => Array.isArray(line) && line.includes(cursor)));

  $effect(() => {
    void [everything, browsing.search, browsing.brand, browsing.range, browsing.stock, browsing.arrangement];
    return () => {
      cursorKey = undefined;
      list?.scrollTo(0);
    };
  });

  /** A paint moves to another tile when the panel narrows the rack, and the focus must follow it. */
  let holdsFocus = false;

  function onfocusout({ target }: FocusEvent): void {
    queueMicrotask(() => {
      if ((target as Node).isConnected) holdsFocus = !!section?.contains(document.activeElement);
    });
  }

  function keepFocus(tile: HTMLElement): void {
    if (holdsFocus && document.activeElement?.matches('body, [data-paint]'))
      tile.focus({ preventScroll: true });
  }

  async function reveal(paint: Swatch): Promise<void> {
    cursorKey = keyOf(paint);
    await tick();
    if (cursorLine <= 1) list?.scrollTo(0);
    else list?.scrollToIndex(cursorLine, { align: 'nearest' });
  }

  const openedKey = $derived(opened && keyOf(opened));
  $effect(() => {
    void [openedKey, across];
    untrack(() => {
      const paint = paints.find((each) => keyOf(each) === (openedKey ?? cursorKey));
      if (paint) void reveal(paint);
    });
  });

  export async function focus(paint = cursor): Promise<void> {
    holdsFocus = true;
    await reveal(paint);
    section?.querySelector<HTMLElement>('[data-paint][tabindex="0"]')?.focus({ preventScroll: true });
  }

  const isInside = ({ target }: Event): boolean => section.contains(target as Node);
  const isOnTile = (event: Event): boolean =>
    isInside(event) && !(event.target as Element).matches('.button');

  function move(event: KeyboardEvent): boolean {
    const fromSearch = event.key === 'ArrowDown' && (event.target as Element).matches('[type=search]');
    if (!fromSearch && !isInside(event)) return false;
    const to = (!fromSearch && paintAfterKey(event.key, cursor, lines)) || cursor;
    if (opened) browsing.choose({ paint: keyOf(to) });
    void focus(to);
    return true;
  }

  function mark(paint: Swatch, stock: Stock | null): void {
    // If that takes it out of sight, the cursor goes on to its neighbour.
    const next = paints[paints.indexOf(paint) + 1] ?? paints.at(-2);
    setStock([paint], stock);
    if (next && !paints.some((each) => keyOf(each) === keyOf(paint))) cursorKey = keyOf(next);
  }

  const toggle = (paint: Swatch): void => mark(paint, isAtHand(paint, rack) ? null : 'owned');
  const onTile = (work: () => void) => (event: Event) => isOnTile(event) && work();

  useKeys('The rack', () => [
    {
      keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
      does: 'Move among the paints',
      overrides: true,
      run: move,
    },
    { keys: ['PageUp', 'PageDown', 'Home', 'End'], does: 'Move further', overrides: true, run: move },
    { keys: 'Space', does: 'Tick or untick the paint', overrides: true, run: onTile(() => toggle(cursor)) },
    { keys: 'o', does: 'Mark it as owned', run: onTile(() => mark(cursor, 'owned')) },
    { keys: 'l', does: 'Mark it as running low', run: onTile(() => mark(cursor, 'low')) },
    { keys: 'w', does: 'Mark it as wanted', run: onTile(() => mark(cursor, 'wanted')) },
    { keys: ['Delete', 'Backspace'], does: 'Take it off the rack', run: onTile(() => mark(cursor, null)) },
  ]);
</script>

<section
  aria-label="Rack"
  bind:this={section}
  bind:clientWidth={width}
  onfocusin={() => (holdsFocus = true)}
  {onfocusout}
>
  <VList
    bind:this={list}
    data={lines}
    itemSize={LINE_REM * rem}
    bufferSize={200}
    keepMounted={cursorLine < 0 ? [] : [cursorLine]}
  >
    {#snippet children(line)}
      {#if Array.isArray(line)}
        <div class="line" style:--across={across}>
          {#each line as paint, place (place)}
            {const pot = $derived(rack.get(keyOf(paint)))}
            <PaintTile
              {paint}
              {pot}
              {inRange}
              atCursor={paint === cursor}
              opened={openedKey === keyOf(paint)}
              {keepFocus}
              ticks={everything || isSearch || browsing.stock === 'buy'}
              onopen={() => browsing.choose({ paint: keyOf(paint) })}
              ontick={() => toggle(paint)}
              onfocus={() => (cursorKey = keyOf(paint))}
            />
          {/each}
        </div>
      {:else}
        <div class="line headings" style:--across={across}>
          {#each line.headings as shelf (shelf.title)}
            {const lacking = $derived(shelf.paints.filter((paint) => !isAtHand(paint, rack)))}
            <div style:grid-column="span {line.headings.length > 1 ? shelf.paints.length : across}">
              <h2 class="caps truncate">{shelf.title}</h2>
              <span class="hint figures">
                {#if everything}{showNumber(shelf.paints.length - lacking.length)} owned of{/if}
                {showNumber(shelf.paints.length)}
              </span>
              {#if everything && inRange && lacking.length > 0}
                <Button small title={shelf.title} onclick={() => setStock(lacking, 'owned')}>
                  Tick them all
                </Button>
              {/if}
            </div>
          {/each}
        </div>
      {/if}
    {/snippet}
  </VList>
</section>

<style>
  section {
    height: 100%;
  }

  .line {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-2);
    padding: var(--space-1) var(--space-5);
  }

  .headings {
    padding-block: var(--space-2) 0;
  }

  .headings > div {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    min-height: 1.875rem;
    padding-block: 0.125rem;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }
</style>
