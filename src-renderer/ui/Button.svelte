<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';
  import KeyCap from './KeyCap.svelte';

  interface Props extends HTMLButtonAttributes {
    variant?: 'plain' | 'primary' | 'quiet' | 'danger';
    small?: boolean;
    icon?: Icon;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Makes it a link. */
    href?: string;
    /** The key that does the same, shown on the button. Bind it with `useKeys`. */
    keys?: string;
    children?: Snippet;
  }

  let { variant = 'plain', small, icon: Glyph, label, href, keys, children, ...rest }: Props = $props();
  const classes = $derived(['button', variant, { small, 'icon-only': !children }, rest.class]);
</script>

{#snippet content()}
  {#if Glyph}<Glyph aria-hidden={true} />{/if}
  {@render children?.()}
  {#if keys}<span aria-hidden="true"><KeyCap {keys} /></span>{/if}
{/snippet}

{#if href !== undefined && !rest.disabled}
  <a class={classes} {href} aria-label={label} title={rest.title ?? label}>{@render content()}</a>
{:else}
  <button type="button" aria-label={label} title={label} {...rest} class={classes}>
    {@render content()}
  </button>
{/if}
