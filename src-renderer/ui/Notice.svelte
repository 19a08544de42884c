<!-- @component A remark in the page: something to put right, or just to know. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  let { tone = 'note', children }: { tone?: 'note' | 'problem'; children: Snippet } = $props();
  const Glyph = $derived(tone === 'note' ? Info : TriangleAlert);
</script>

<div class={['notice', tone]}>
  <Glyph role="img" aria-hidden="false" aria-label={tone === 'note' ? 'Note' : 'Problem'} />
  <div class="words">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--caution-wash);
    color: var(--caution);
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  .problem {
    background: var(--danger-wash);
    color: var(--danger);
  }

  .words {
    min-width: 0;
    color: var(--ink);
    overflow-wrap: anywhere;
  }
</style>
