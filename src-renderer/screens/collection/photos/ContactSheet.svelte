<!-- @component The photos of the inbox, each over its likeliest entry. Only those in sight are drawn. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { nameOf } from '#shared/base/names';
  import Thumbnail from '../../../parts/photos/Thumbnail.svelte';
  import { useKeys } from '../../../ui/keys';
  import type { Sorting } from './sorting.svelte';

  let { sorting }: { sorting: Sorting } = $props();
  const id = $props.id();
  const TILE_REM = 9.5;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  let box: HTMLElement;
  let list = $state<VListHandle>();
  let width = $state(0);
  const { photos, place } = $derived(sorting);
  const selected = $derived(new Set(sorting.selected));
  const across = $derived(Math.max(1, Math.floor(width / rem / TILE_REM)));
  const starts = $derived(
    Array.from({ length: width > 0 ? Math.ceil(photos.length / across) : 0 }, (_, row) => row * across),
  );
  const row = $derived(Math.floor(place / across));

  export function focus(): void {
    box.focus();
  }

  $effect(() => {
    void row;
    untrack(() => list?.scrollToIndex(row, { align: 'nearest' }));
  });

  const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];
  const moving =
    (how?: 'extend') =>
    ({ key }: KeyboardEvent): void => {
      sorting.moveTo(place + [-1, 1, -across, across, -Infinity, Infinity][ARROWS.indexOf(key)]!, how);
      focus();
    };
  const arrowsWith = (held: string): string[] => ARROWS.slice(0, 4).map((key) => `${held}+${key}`);
  const isTyping = ({ target }: KeyboardEvent): boolean => target instanceof HTMLInputElement;

  useKeys('This screen', () => [
    { keys: ARROWS, does: 'Go to another photo', run: moving() },
    { keys: arrowsWith('shift'), does: 'Select a run of photos', run: moving('extend') },
    { keys: 'mod+a', does: 'Select every photo', run: (event) => !isTyping(event) && sorting.selectAll() },
    { keys: 'Escape', does: 'Select only the photo in hand', run: () => (sorting.moveTo(place), focus()) },
  ]);

  function click({ shiftKey, ctrlKey, metaKey }: MouseEvent, to: number): void {
    sorting.moveTo(to, shiftKey ? 'extend' : ctrlKey || metaKey ? 'toggle' : undefined);
    focus();
  }
</script>

<div
  bind:this={box}
  bind:clientWidth={width}
  class="sheet"
  role="listbox"
  aria-label="Inbox"
  aria-multiselectable="true"
  aria-activedescendant={width > 0 ? `${id}-${place}` : undefined}
  tabindex="0"
  data-repeats
>
  <VList bind:this={list} data={starts} bufferSize={200} keepMounted={starts.length > 0 ? [row] : []}>
    {#snippet children(start)}
      <div class="shelf" style:--across={across}>
        {#each photos.slice(start, start + across) as waiting, at (waiting.id)}
          {const best = $derived(sorting.suggestionsFor(waiting)[0])}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list has the focus and the keys) -->
          <div
            id="{id}-{start + at}"
            class={{ current: start + at === place }}
            role="option"
            aria-selected={selected.has(waiting)}
            aria-posinset={start + at + 1}
            aria-setsize={photos.length}
            onclick={(event) => click(event, start + at)}
          >
            <div class="picture"><Thumbnail photo={waiting.photo} /></div>
            <p class="hint truncate" dir="auto">{waiting.name}</p>
            <p class={['guess', { sure: best?.sure, hint: !best }]}>
              {#if best?.sure}<Check aria-hidden="true" />{/if}
              <span class="truncate" dir="auto">
                {best ? `${nameOf(best.entry)}${best.sure ? '' : '?'}` : 'No suggestion'}
              </span>
            </p>
          </div>
        {/each}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .sheet {
    flex: 1 1 18rem;
    min-width: 0;
    min-height: 0;
    outline: none;
    user-select: none;
  }

  .shelf {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) 0;
  }

  [role='option'] {
    padding: var(--space-1);
    border: 0.125rem solid transparent;
    border-radius: var(--radius-lg);
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--paper-sunk);
  }

  [role='option'][aria-selected='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .sheet:focus-visible .current {
    outline: 0.125rem solid var(--accent);
  }

  .picture {
    height: 7rem;
    border-radius: var(--radius);
  }

  .guess {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-sm);
  }

  .sure {
    color: var(--accent);
    font-weight: 600;
  }

  @media (width < 44rem) {
    .sheet {
      flex: none;
      height: 18rem;
    }
  }
</style>
