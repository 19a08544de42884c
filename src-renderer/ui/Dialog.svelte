<!-- @component A modal dialog, open for as long as it is mounted: put it inside an `{#if}`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { useUnfinished } from './fields/drafts.svelte';
  import { modal } from './modal';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    /** Called by Enter in a field, and by a button of type `submit`. */
    onsubmit?: () => void;
    /** Nothing that is entered in it waits for its button. That goes without saying if the button only closes it. */
    instant?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, wide = false, onclose, onsubmit, instant = false, actions, children }: Props = $props();
  const id = $props.id();
  let begun = $state(false);
  useUnfinished(() => begun && !instant && !!onsubmit && onsubmit !== onclose);

  /** `close` comes a moment after Escape, too late for a quick next key. A file input's `cancel` bubbles here too. */
  function oncancel(event: Event): void {
    if (event.target === event.currentTarget) onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {onclose} {oncancel} {@attach modal}>
  <form onsubmit={submit} oninput={() => (begun = true)} novalidate>
    <h2 {id}>{title}</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
    <div class="body stack" tabindex="0">{@render children()}</div>
    {#if actions}<div class="actions row">{@render actions()}</div>{/if}
    <span class="close"><Button variant="quiet" icon={X} label="Close" onclick={onclose} /></span>
  </form>
</dialog>

<style>
  dialog {
    width: 30rem;
  }

  .wide {
    width: var(--dialog-width, clamp(52rem, 55vw, 68rem));
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 3rem);
  }

  h2 {
    margin: 0 var(--space-5);
    padding: var(--space-4) var(--space-6) var(--space-2) 0;
    border-bottom: 3px double var(--line-strong);
  }

  .body {
    position: relative;
    padding: var(--space-4) var(--space-5);
    overflow: auto;
    outline-offset: -0.25rem;
  }

  .actions {
    justify-content: end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--paper-sunk);
  }

  .close {
    position: absolute;
    top: var(--space-3);
    right: var(--space-4);
  }
</style>
