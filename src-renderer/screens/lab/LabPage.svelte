<!-- @component The page of every study, with the links to the parts of the Lab. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useLibrary } from '../../library/library';
  import { CALCULATOR } from '../../navigation/links/lab';
  import { href } from '../../navigation/routes';
  import { useGames } from '../../parts/game-views';
  import Page from '../../ui/Page.svelte';
  import { DATASHEET_STUDIES, DATASHEETS, labsOf } from './labs';

  interface Props {
    /** A rule set's id, or the calculator's. */
    part: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { part, actions, children }: Props = $props();
  const parts = [
    ...labsOf(useLibrary(), useGames()).map(({ id, name, studies }) => ({ id, name, opens: studies[0]!.id })),
    { id: DATASHEETS, name: DATASHEETS, opens: DATASHEET_STUDIES[0]!.id },
    { id: CALCULATOR, name: 'Calculator', opens: CALCULATOR },
  ];
</script>

<Page title="Lab" fill {actions} {children}>
  {#snippet beside()}
    <nav aria-label="Parts of the Lab">
      {#each parts as { id, name, opens } (id)}
        <a href={href(`lab/${opens}`)} aria-current={id === part ? 'true' : undefined}>{name}</a>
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
