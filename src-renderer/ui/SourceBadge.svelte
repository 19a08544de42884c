<script lang="ts">
  import type { Source } from '#shared/rules/rule-set';

  let { source }: { source: Source } = $props();

  const WORDS: Record<Exclude<Source, 'plain'>, { label: string; meaning: string }> = {
    author: { label: 'Author', meaning: 'As the author of the game wrote it' },
    ruling: { label: 'Our ruling', meaning: 'The source leaves this open, and Sandtable settles it' },
    variant: { label: 'Variant', meaning: 'Another way to play, used only if you choose it' },
    own: { label: 'Your own', meaning: 'Added by you, in these house rules' },
  };
</script>

{#if source !== 'plain'}<span class={source} title={WORDS[source].meaning}>{WORDS[source].label}</span>{/if}

<style>
  span {
    padding: 0 0.4em;
    border: 1px solid;
    border-radius: 0.15em;
    color: var(--ink-soft);
    font: 700 0.6875rem / 1.45 var(--font-body);
    letter-spacing: 0.06em;
    text-transform: uppercase;
    vertical-align: 0.1em;
    white-space: nowrap;
  }

  .ruling {
    background: var(--caution-wash);
    color: var(--caution);
  }

  .variant,
  .own {
    border-style: dashed;
    color: var(--accent);
  }
</style>
