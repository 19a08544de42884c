<!-- @component The list of a menu, open for as long as it is mounted. -->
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
  import { DropdownMenu } from 'bits-ui';
  import KeyCap from './KeyCap.svelte';

  interface Props {
    label: string;
    items: MenuItem[];
    /** The button that opened it. */
    anchor: HTMLElement;
    onpick: (item: MenuItem) => void;
    onclose: () => void;
  }

  let { label, items, anchor, onpick, onclose }: Props = $props();
  const hasIcons = $derived(items.some(({ icon }) => icon));

  /** As a popover it lies above any dialog, and nothing that scrolls can clip it. */
  function show(popover: HTMLElement): void {
    popover.showPopover();
    popover.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
  }

  const leaveFocus = (event: Event): void => event.preventDefault();
</script>

<DropdownMenu.Root open onOpenChange={onclose}>
  <DropdownMenu.Content
    aria-label={label}
    customAnchor={anchor}
    align="end"
    sideOffset={4}
    collisionPadding={4}
    strategy="fixed"
    preventScroll={false}
    onOpenAutoFocus={leaveFocus}
    onCloseAutoFocus={leaveFocus}
    onInteractOutside={(event) => anchor.contains(event.target as Node) && event.preventDefault()}
    onkeydown={({ key }) => key === 'Tab' && onclose()}
  >
    {#snippet child({ props, wrapperProps })}
      <div {...wrapperProps} popover="manual" {@attach show}>
        <div {...props} class="items">
          {#each items as item, index (index)}
            <DropdownMenu.Item disabled={item.disabled} onSelect={() => onpick(item)}>
              {#snippet child({ props })}
                <button {...props} type="button" class={{ danger: item.danger }} disabled={item.disabled}>
                  {#if item.icon}<item.icon aria-hidden={true} />{:else if hasIcons}<span class="no-icon"
                    ></span>{/if}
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

  .no-icon {
    flex: none;
    width: 1.1em;
  }

  .label {
    flex: 1;
    text-align: start;
  }

  .danger {
    color: var(--danger);
  }
</style>
