<!-- @component Two buttons that move an item of a list up and down. -->
<script lang="ts" generics="Item">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { flushSync } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  let {
    name,
    items,
    at,
    onchange,
  }: { name: string; items: Item[]; at: number; onchange: (items: Item[]) => void } = $props();

  function move({ currentTarget }: { currentTarget: HTMLElement }, to: number): void {
    if (to < 0 || to >= items.length) return;
    flushSync(() => onchange(items.toSpliced(at, 1).toSpliced(to, 0, items[at]!)));
    // An element that is moved loses the focus.
    currentTarget.focus();
  }
</script>

<Button
  small
  variant="quiet"
  icon={ArrowUp}
  label="Move {name} up"
  onclick={(event) => move(event, at - 1)}
/>
<Button
  small
  variant="quiet"
  icon={ArrowDown}
  label="Move {name} down"
  onclick={(event) => move(event, at + 1)}
/>
