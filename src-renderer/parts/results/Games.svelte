<!-- @component Finished games, the latest first. Each opens where it was entered. -->
<script lang="ts">
  import type { Outcome, Played } from '#shared/results/played';
  import { armiesInWords, gameInWords } from '#shared/results/words';
  import { useLibrary } from '../../library/library';
  import { eventLink } from '../../navigation/links/events';
  import { href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import Thumbnail from '../photos/Thumbnail.svelte';
  import { showDate } from './days';
  import LogDialog from './LogDialog.svelte';
  import OutcomeMark from './OutcomeMark.svelte';

  let { games }: { games: readonly { game: Played; outcome?: Outcome }[] } = $props();
  const library = useLibrary();
  const PAGE = 50;
  let shown = $state(PAGE);
  let openId = $state('');
  const open = $derived(library.get('result', openId));

  function particulars(game: Played): string {
    return [armiesInWords(game), game.game, game.mission, game.occasion].filter(Boolean).join(' · ');
  }
</script>

<ul class="bare-list" aria-label="Games">
  {#each games.slice(-shown).reverse() as { game, outcome } (game.id)}
    {const { source } = $derived(game)}
    <li class="row">
      {#if outcome}<OutcomeMark {outcome} />{/if}
      <span class="hint figures date">{showDate(game.date)}</span>
      <div>
        {#if source.kind === 'result'}
          <button type="button" onclick={() => (openId = source.id)}>{gameInWords(game)}</button>
        {:else}
          <a href={source.kind === 'game' ? href(`play/${source.id}`) : eventLink(source.id)}>
            {gameInWords(game)}
          </a>
        {/if}
        <p class="hint">{particulars(game)}</p>
        {#if game.notes}<p class="hint truncate" dir="auto"><em>{game.notes}</em></p>{/if}
      </div>
      {#if source.kind === 'result'}
        {#each source.photos?.slice(0, 3) ?? [] as photo, at (at)}<span class="photo">
            <Thumbnail {photo} />
          </span>{/each}
      {/if}
    </li>
  {/each}
</ul>
{#if games.length > shown}<Button onclick={() => (shown += PAGE)}>Show older games</Button>{/if}
{#if open}<LogDialog result={open} onclose={() => (openId = '')} />{/if}

<style>
  li {
    gap: var(--space-3);
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
  }

  .date {
    width: 6rem;
  }

  div {
    flex: 1 1 12rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  button,
  a {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font-weight: 600;
    text-align: start;
    text-decoration: none;
  }

  :is(button, a):hover {
    text-decoration: underline;
  }

  .photo {
    width: 3rem;
    height: 3rem;
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
