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
  import { DropdownMenu } from 'bits-ui';
  import { flushSync } from 'svelte';
  import Button from './Button.svelte';
  import KeyCap from './KeyCap.svelte';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: Icon;
    /** Shows the label beside the icon. */
    labelled?: boolean;
  }

  let { label, items, icon = Ellipsis, labelled = false }: Props = $props();
  let open = $state(false);
  let trigger = $state<HTMLElement | null>(null);

  /** The focus goes back first, so that a dialog which the item opens returns it to the button. */
  function pick(item: MenuItem): void {
    flushSync(() => (open = false));
    trigger?.focus();
    item.run();
  }

  /** The library would take the focus back a moment later, from wherever the item has put it. */
  function keepFocus(event: Event): void {
    if (document.activeElement !== document.body) event.preventDefault();
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger bind:ref={trigger}>
    {#snippet child({ props })}
      <!-- It opens on a click and not on a press, which cannot be told from the second of a double click. -->
      {const button = $derived({
        ...props,
        icon,
        onpointerdown: null,
        onpointerup: null,
        onclick: () => (open = !open),
      })}
      {#if labelled}<Button {...button}>{label}</Button>{:else}<Button
          {...button}
          {label}
          variant="quiet"
        />{/if}
    {/snippet}
  </DropdownMenu.Trigger>
  {#if open}
    <DropdownMenu.Content
      aria-label={label}
      align="end"
      sideOffset={4}
      collisionPadding={4}
      strategy="fixed"
      preventScroll={false}
      onCloseAutoFocus={keepFocus}
    >
      {#snippet child({ props, wrapperProps })}
        <!-- As a popover it lies above any dialog, and nothing that scrolls can clip it. -->
        <div {...wrapperProps} popover="manual" {@attach (element) => element.showPopover()}>
          <div {...props} class="items">
            {#each items as item, index (index)}
              <DropdownMenu.Item disabled={item.disabled} onSelect={() => pick(item)}>
                {#snippet child({ props })}
                  <button {...props} type="button" class={{ danger: item.danger }} disabled={item.disabled}>
                    {#if item.icon}<item.icon aria-hidden={true} />{/if}
                    <span class="label">{item.label}</span>
                    {#if item.keys}<span aria-hidden="true"><KeyCap keys={item.keys} /></span>{/if}
                  </button>
                {/snippet}
              </DropdownMenu.Item>
            {/each}
          </div>
        </div>
      {/snippet}
    </DropdownMenu.Content>
  {/if}
</DropdownMenu.Root>

<style>
  [popover] {
    inset: auto;
    margin: 0;
    background: var(--paper-raised);
  }

  .items {
    min-width: 12rem;
    max-height: var(--bits-floating-available-height);
    padding: var(--space-1);
    overflow: auto;
    outline: 0;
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
