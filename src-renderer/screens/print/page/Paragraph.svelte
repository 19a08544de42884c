<script lang="ts">
  import type { Source } from '#shared/rules/rule-set';

  let { term, text, source = 'author' }: { term?: string; text: string; source?: Source } = $props();
  const WHOSE = { plain: '', author: '', ruling: 'our ruling', variant: 'variant', own: 'your own' };
</script>

<p class="rule" dir="auto">
  {#if term}<b>{term}</b>{/if}
  <span>{text}</span>
  {#if WHOSE[source]}<i>({WHOSE[source]})</i>{/if}
</p>
