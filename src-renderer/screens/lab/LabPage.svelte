<!-- @component The page of every study, with the links to the parts of the Lab. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useLibrary } from '../../library/library';
  import { href } from '../../navigation/routes';
  import { useGames } from '../../parts/game-views';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import Page from '../../ui/Page.svelte';
  import { partsOffered } from './labs';

  interface Props {
    /** A rule set's id, or the calculator's. */
    part: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { part, actions, children }: Props = $props();
  const [library, games] = [useLibrary(), useGames()];
  const parts = $derived(partsOffered(library, games, part));
</script>

<Page title="Lab" fill {actions} {children}>
  {#snippet beside()}
    <nav aria-label="Parts of the Lab">
      {#each parts as { id, name, studies } (id)}
        <a href={href(`lab/${studies[0]!.id}`)} aria-current={id === part ? 'true' : undefined}>{name}</a>
      {/each}
    </nav>
    <OtherGames />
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
