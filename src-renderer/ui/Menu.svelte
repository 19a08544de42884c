<!-- @component A button that opens a menu. Until then it is only a button, since a screen may have hundreds. -->
<script lang="ts" module>
  import type List from './MenuList.svelte';
  import type { MenuItem } from './MenuList.svelte';

  export type { MenuItem };

  let loading: Promise<{ default: typeof List }> | undefined;
  const loadList = (): NonNullable<typeof loading> => (loading ??= import('./MenuList.svelte'));
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { flushSync } from 'svelte';
  import Button from './Button.svelte';
  import type { Icon } from './icon';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: Icon;
    /** Shows the label beside the icon. */
    labelled?: boolean;
  }

  let { label, items, icon = Ellipsis, labelled = false }: Props = $props();
  /** Fetched with the first menu that is shown, but no screen waits for it. */
  const list = loadList();
  let anchor = $state<HTMLElement | null>(null);
  const button = $derived({
    icon,
    'aria-haspopup': 'menu' as const,
    'aria-expanded': anchor !== null,
    onclick: ({ currentTarget }: { currentTarget: HTMLElement }) => (anchor = anchor ? null : currentTarget),
  });

  function close(): void {
    const opener = anchor;
    flushSync(() => (anchor = null));
    if (document.activeElement === document.body) opener?.focus();
  }

  /** The focus goes back first, so that a dialog which the item opens returns it to the button. */
  function pick(item: MenuItem): void {
    close();
    item.run();
  }
</script>

{#if labelled}<Button {...button}>{label}</Button>{:else}<Button {...button} {label} variant="quiet" />{/if}
{#if anchor}
  {#await list then { default: MenuList }}
    <MenuList {label} {items} {anchor} onpick={pick} onclose={close} />
  {/await}
{/if}
