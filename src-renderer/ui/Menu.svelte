<script lang="ts" module>
  import type { Icon } from './icon';

  export interface MenuItem {
    label: string;
    icon?: Icon;
    keys?: string;
    danger?: boolean;
    disabled?: boolean;
    run: () => void;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Button from './Button.svelte';
  import KeyCap from './KeyCap.svelte';
  import { indexAfterKey } from './roving';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: Icon;
    /** Shows the label beside the icon. */
    labelled?: boolean;
  }

  let { label, items, icon = Ellipsis, labelled = false }: Props = $props();
  const id = $props.id();
  let menu: HTMLElement;

  const buttons = (): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab') menu.hidePopover();
    const all = buttons();
    const index = indexAfterKey(event.key, all.indexOf(event.target as HTMLElement), all.length);
    if (index === null) return;
    event.preventDefault();
    all[index]!.focus();
  }

  function pick(item: MenuItem): void {
    menu.hidePopover();
    item.run();
  }
</script>

{#if labelled}
  <Button {icon} popovertarget={id} aria-haspopup="menu">{label}</Button>
{:else}
  <Button {icon} {label} variant="quiet" popovertarget={id} aria-haspopup="menu" />
{/if}
<div
  bind:this={menu}
  {id}
  popover
  role="menu"
  aria-label={label}
  tabindex="-1"
  {onkeydown}
  ontoggle={(event) => event.newState === 'open' && buttons()[0]?.focus()}
>
  {#each items as item, index (index)}
    <button
      type="button"
      role="menuitem"
      tabindex="-1"
      class={{ danger: item.danger }}
      disabled={item.disabled}
      onclick={() => pick(item)}
    >
      {#if item.icon}<item.icon aria-hidden={true} />{/if}
      <span class="label">{item.label}</span>
      {#if item.keys}<span aria-hidden="true"><KeyCap keys={item.keys} /></span>{/if}
    </button>
  {/each}
</div>

<style>
  [popover] {
    min-width: 12rem;
    padding: var(--space-1);
    background: var(--paper-raised);
  }

  @supports (position-area: bottom) {
    [popover] {
      inset: auto;
      margin: var(--space-1) 0;
      position-area: bottom span-left;
      position-try-fallbacks:
        flip-block,
        flip-inline,
        flip-block flip-inline;
    }
  }

  button {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    border: 0;
    outline-offset: -0.125rem;
    white-space: nowrap;
  }

  button:is(:hover, :focus) {
    background: var(--accent-wash);
  }

  .label {
    flex: 1;
    text-align: start;
  }

  .danger {
    color: var(--danger);
  }
</style>
