<!-- @component One part of the settings: its heading and a few words, beside its controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** `#/settings/NAME` leads to it. */
    name: string;
    title: string;
    about?: string;
    children: Snippet;
  }

  let { name, title, about, children }: Props = $props();
  const id = $derived(`settings-${name}`);
</script>

<section aria-labelledby={id}>
  <div class="about">
    <h2 {id}>{title}</h2>
    {#if about}<p class="hint">{about}</p>{/if}
  </div>
  <div class="controls stack">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-6);
    padding: var(--space-4) 0;
  }

  section:not(:last-of-type) {
    border-bottom: 1px solid var(--line);
  }

  .about {
    flex: 1 1 15rem;
  }

  .controls {
    flex: 999 1 28rem;
    justify-content: center;
    min-width: 0;
  }
</style>
