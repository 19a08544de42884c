<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import { isOnlyWatched } from '#shared/events/follow';
  import { ANY_GAME_ID, SCORED_ID } from '#shared/rules/games';
  import { choicesPicked, ruleSetsOffered, samplesOffered } from '#shared/rules/picked';
  import { isPlayable } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { resultsLink } from '../../navigation/links/results';
  import { go, href } from '../../navigation/routes';
  import { botLink, useGames } from '../../parts/game-views';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import GameRow from './GameRow.svelte';

  const PAGE = 50;
  const library = useLibrary();
  const screens = useGames();
  const againstBot = $derived(botLink(screens, library));
  const keepScore = href('play/new', { ruleSet: SCORED_ID });
  const games = $derived(library.all('game').toSorted((a, b) => b.playedAt.localeCompare(a.playedAt)));
  const groups = $derived([
    { title: 'In play', games: games.filter((game) => !game.result && !isOnlyWatched(game, library)) },
    { title: 'Finished', games: games.filter((game) => game.result) },
  ]);
  const keepsScore = $derived(choicesPicked(library).some(({ sort }) => sort === 'data'));
  const toTry = $derived(
    ruleSetsOffered(library).filter(
      (rules) => isPlayable(rules) && (rules.id !== ANY_GAME_ID || samplesOffered(rules, library).length > 0),
    ),
  );
  let shown = $state(PAGE);

  useKeys('Games', () => [
    { keys: 'n', does: 'New game', run: () => go(href('play/new')) },
    { keys: 's', does: 'Keep score', run: () => go(keepScore) },
    { keys: 'l', does: 'Log a game', run: () => go(resultsLink('new')) },
    ...(againstBot ? [{ keys: 'b', does: 'Play against a bot', run: () => go(againstBot) }] : []),
  ]);
</script>

<Page title="Play">
  {#snippet actions()}
    <Button variant="quiet" href={resultsLink()}>Results and players</Button>
    <Button variant="quiet" href={href('play/scenarios')}>Scenarios</Button>
    <Button variant="quiet" href={href('play/missions')}>Missions</Button>
    <Button keys="l" href={resultsLink('new')}>Log a game</Button>
    <Button keys="s" href={keepScore}>Keep score</Button>
    {#if againstBot}<Button keys="b" href={againstBot}>Play against a bot</Button>{/if}
    <Button variant="primary" icon={Plus} keys="n" href={href('play/new')}>New game</Button>
  {/snippet}
  {#if groups.every((group) => group.games.length === 0)}
    <EmptyState
      icon={Dices}
      title="No games yet"
      text={keepsScore
        ? 'Play with your own dice and figures, and Sandtable keeps the points, rounds and wounds.'
        : 'Pick a game. Each comes with sides to try it with.'}
    >
      {#if keepsScore}<Button variant="primary" href={keepScore}>Start a score sheet</Button>{/if}
      {#each toTry as { id, name } (id)}<Button href={href('play/new', { ruleSet: id })}>
          {name}
        </Button>{/each}
      <OtherGames />
    </EmptyState>
  {/if}
  {#each groups.filter((group) => group.games.length > 0) as group (group.title)}
    <section class="stack" aria-label={group.title}>
      <h2 class="caps">{group.title}</h2>
      <ul class="bare-list">
        {#each group.games.slice(0, shown) as game (game.id)}<GameRow {game} />{/each}
      </ul>
      {#if group.games.length > shown}<Button onclick={() => (shown += PAGE)}>Show older games</Button>{/if}
    </section>
  {/each}
</Page>

<style>
  section {
    max-width: 56rem;
    margin: 0 auto var(--space-5);
  }

  ul {
    display: grid;
    gap: var(--space-2);
  }
</style>
