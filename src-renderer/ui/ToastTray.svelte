<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from './Button.svelte';
  import { useToasts, type Toast } from './toasts.svelte';

  const toasts = useToasts();
  const SHOWN_MS = 7000;

  /** A message outstays its time for as long as the pointer or the focus is on it. */
  function expire(element: HTMLElement, toast: Toast): () => void {
    const timer = setInterval(() => {
      if (!toast.problem && !element.matches(':hover, :focus-within')) toasts.dismiss(toast.id);
    }, SHOWN_MS);
    return () => clearInterval(timer);
  }

  function act({ id, action }: Toast): void {
    toasts.dismiss(id);
    action?.run();
  }
</script>

<section aria-label="Messages" aria-live="polite">
  {#each toasts.shown as toast (toast.id)}
    <div class={{ problem: toast.problem }} {@attach (element) => expire(element, toast)}>
      <p role={toast.problem ? 'alert' : undefined}>{toast.text}</p>
      {#if toast.action}<Button small onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <Button small variant="quiet" icon={X} label="Dismiss" onclick={() => toasts.dismiss(toast.id)} />
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    /* In the middle, since a screen's main button is usually in a corner, and above any bar at its foot. */
    inset: auto 0 3.5rem;
    width: fit-content;
    margin-inline: auto;
    z-index: 10;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: min(32rem, 90vw);
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow-lifted);
    overflow-wrap: anywhere;
  }

  .problem {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
</style>
