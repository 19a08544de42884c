<!-- @component Sets a game up in one screen. `?ruleSet=`, `?scenario=`, `?a=` and `?b=` (armies or profiles) fill it in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { scenarioIn } from '#shared/app/scenarios';
  import { ANY_GAME_ID, SCORED_ID } from '#shared/rules/games';
  import { ruleSetsOffered } from '#shared/rules/picked';
  import { isPlayable, playable, ruleSetIn } from '#shared/rules/rule-sets';
  import { rulesOf } from '#shared/scenarios/edits';
  import { useLibrary } from '../../../library/library';
  import { href } from '../../../navigation/routes';
  import OtherGames from '../../../parts/picks/OtherGames.svelte';
  import Page from '../../../ui/Page.svelte';
  import ScoredSetup from './ScoredSetup.svelte';
  import SetupForm from './SetupForm.svelte';

  let { query }: { query: URLSearchParams } = $props();
  const library = useLibrary();
  /** The armies of a rule set in the bin can still be played, so it is offered to a link that names it. */
  const listed = $derived([
    ...ruleSetsOffered(library, query.get('ruleSet'))
      .filter(isPlayable)
      .flatMap((rules) => (rules.id === ANY_GAME_ID ? [ruleSetIn(library, SCORED_ID), rules] : rules)),
    ...library
      .binned('ruleSet')
      .filter(({ id }) => id === query.get('ruleSet'))
      .map(({ id }) => ruleSetIn(library, id)),
  ]);
  /** A scenario may bring rules that the library lacks. */
  const brought = untrack(() => {
    const scenario = scenarioIn(library, query.get('scenario'));
    return scenario && rulesOf(scenario, library);
  });
  const offered = $derived(
    query.has('bout')
      ? [ruleSetIn(library, SCORED_ID)]
      : brought && !listed.some(({ id }) => id === brought.id)
        ? [...listed, brought]
        : listed,
  );
  let chosen = $state(
    untrack(() => (brought ?? offered.find(({ id }) => id === query.get('ruleSet')) ?? offered[0]!).id),
  );
</script>

<Page title="New game" back={{ href: href('play'), label: 'All games' }} fill>
  {#snippet actions()}<OtherGames />{/snippet}
  <div class="setup">
    <div role="radiogroup" aria-label="Rule set">
      {#each offered as { id, name, blurb } (id)}
        <label>
          <input type="radio" name="rule-set" value={id} aria-label={name} bind:group={chosen} />
          <strong>{name}</strong>
          {#if id === chosen}<span class="hint">{blurb}</span>{/if}
        </label>
      {/each}
    </div>
    {#key chosen}
      {const Form = $derived(chosen === SCORED_ID ? ScoredSetup : SetupForm)}
      <Form rules={playable(offered.find(({ id }) => id === chosen) ?? ruleSetIn(library, chosen))} {query} />
    {/key}
  </div>
</Page>

<style>
  .setup {
    display: grid;
    grid-template: 100% / minmax(11rem, 16rem) minmax(0, 1fr);
    height: 100%;
  }

  [role='radiogroup'] {
    padding: var(--space-4) 0 var(--space-4) var(--space-5);
    overflow: auto;
  }

  /* Laying out a table takes all the room there is. */
  .setup:has(> :global(.whole-page)) {
    grid-template-columns: minmax(0, 1fr);
  }

  .setup:has(> :global(.whole-page)) > [role='radiogroup'] {
    display: none;
  }

  /* In a low window the page scrolls, or else the foot would leave the sides no room. */
  .setup:not(:has(> :global(.whole-page))) {
    min-height: 28rem;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent-wash);
  }

  strong {
    font: 700 var(--text-lg) var(--font-heading);
  }

  .hint {
    grid-column: 2;
  }
</style>
