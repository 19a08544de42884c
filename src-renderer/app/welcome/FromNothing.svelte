<!-- @component The ways to a first army, for each game that was picked, when there is nothing to import. -->
<script lang="ts">
  import { freeColour } from '#shared/armies/colours';
  import { addArmy } from '#shared/armies/edits';
  import { messageOf } from '#shared/base/failure';
  import { addSampleGame } from '#shared/catalogues/library/sample';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import { choicesPicked, gameChoices, usualGameName } from '#shared/rules/picked';
  import type { RuleSet, Sample } from '#shared/rules/rule-set';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { armyLink } from '../../navigation/links/armies';
  import { gameDataLink } from '../../navigation/links/rules';
  import { go, goLater, href } from '../../navigation/routes';
  import { botLink, useGames } from '../../parts/game-views';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import { useToasts } from '../../ui/toasts.svelte';

  const [library, shell, games, toasts] = [useLibrary(), useShell(), useGames(), useToasts()];
  const picked = $derived(choicesPicked(library));
  const choices = $derived(picked.length > 0 ? picked : gameChoices(library));
  const has = (sort: string): boolean => choices.some((choice) => choice.sort === sort);
  const game = $derived(usualGameName(library));
  const shipped = $derived(
    choices.filter(({ sort }) => sort === 'shipped').map(({ ids }) => ruleSetIn(library, ids[0]!)),
  );

  function add(rules: RuleSet, sample?: Sample): void {
    const blank = { name: `My ${rules.nouns.army[0]}`, blurb: '', units: [] };
    const army = sample ?? { ...blank, colour: freeColour(library.all('army')) };
    const { change, id } = addArmy(rules.id, { ...army, ...(rules.id === ANY_GAME_ID && { game }) }, library);
    void library.apply(change);
    go(armyLink(id));
  }

  async function trySample(): Promise<void> {
    const later = goLater();
    try {
      const { change } = await addSampleGame(library);
      if (change.put.length > 0) void library.apply(change);
      later(href('armies', { open: 'new' }));
    } catch (error) {
      toasts.warn(`The sample game was not added. ${messageOf(error)}`);
    }
  }
</script>

<Page title="Start from nothing" back={{ href: href('welcome'), label: 'Back to the welcome' }}>
  {#snippet actions()}<OtherGames />{/snippet}
  <div class="starts">
    {#if has('data')}
      <section class="panel stack whole">
        <h2>{game || 'A published game'}</h2>
        <p>
          Sandtable comes with no publisher’s units or points, and never goes online. Players keep them, free,
          as
          <strong>game data</strong> at github.com/BSData. Download your game’s zip once, drop it here, and you
          can build lists with every option priced and checked.
        </p>
        <div class="row">
          <Button variant="primary" href={gameDataLink()}>Show me how to get game data</Button>
        </div>
        <h3 class="caps">Without game data</h3>
        <div class="without">
          <Button onclick={() => shell.startImport()}>Paste a list as text</Button>
          <p>From the publisher’s app, a forum or a friend. It can be printed and played as it is written.</p>
          <Button onclick={() => add(ruleSetIn(library, ANY_GAME_ID))}>Type in your units</Button>
          <p>A name, figures, wounds and points for each are enough for cards and a score sheet.</p>
          <Button href={href('rules/new')}>Write a rule set</Button>
          <p>Name the game’s stats yourself, and its cards have them all.</p>
          <Button onclick={trySample}>Try the sample game</Button>
          <p>A small game of our own, to see how the list builder works.</p>
        </div>
      </section>
    {/if}
    {#each shipped as rules (rules.id)}
      <section class="panel stack" aria-label={rules.name}>
        <h2>{rules.name}</h2>
        <p>{rules.blurb}</p>
        <div class="row">
          <Button variant="primary" onclick={() => add(rules)}>Build your own {rules.nouns.army[0]}</Button>
          {#each rules.samples.slice(0, 1) as sample (sample)}
            <Button onclick={() => add(rules, sample)}>Start with {sample.name}</Button>
          {/each}
          {#if games.views[rules.id]?.virtual?.againstBot}
            <Button href={botLink(games, library)}>Play against a bot</Button>
          {/if}
        </div>
      </section>
    {/each}
    {#if has('own')}
      <section class="panel stack">
        <h2>A game of your own</h2>
        <p>
          Begin with a blank page or an example. Your rules then get the builder, cards, tracker and odds.
        </p>
        <div class="row"><Button variant="primary" href={href('rules/new')}>Write your rules</Button></div>
      </section>
    {/if}
  </div>
</Page>

<style>
  .starts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: var(--space-4);
    max-width: 60rem;
    margin: 0 auto;
  }

  section {
    padding: var(--space-5);
  }

  section > p {
    flex: 1;
  }

  .whole {
    grid-column: 1 / -1;
  }

  h3 {
    margin-top: var(--space-3);
  }

  .without {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    color: var(--ink-soft);
  }
</style>
