<!-- @component The page of every study, with the links to the parts of the Lab. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CALCULATOR } from '../../navigation/links/lab';
  import { href } from '../../navigation/routes';
  import Page from '../../ui/Page.svelte';
  import { DUEL_STUDIES, SKIRMASH_STUDIES } from './studies';

  const PARTS = [
    { label: 'Duel', opens: DUEL_STUDIES[0]!.id },
    { label: 'SKIRMASH', opens: SKIRMASH_STUDIES[0]!.id },
    { label: 'Calculator', opens: CALCULATOR },
  ] as const;

  interface Props {
    part: (typeof PARTS)[number]['label'];
    actions: Snippet;
    children: Snippet;
  }

  let { part, actions, children }: Props = $props();
</script>

<Page title="Lab" fill {actions} {children}>
  {#snippet beside()}
    <nav aria-label="Parts of the Lab">
      {#each PARTS as { label, opens } (label)}
        <a href={href(`lab/${opens}`)} aria-current={label === part ? 'true' : undefined}>{label}</a>
      {/each}
    </nav>
  {/snippet}
</Page>

<style>
  nav {
    display: flex;
    gap: var(--space-1);
    margin-left: var(--space-2);
  }

  a {
    padding: 0.125rem var(--space-3);
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }

  a:hover {
    background: var(--accent-wash);
  }

  a[aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
