<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { scenariosIn, scenariosOffered, SHIPPED_SCENARIOS } from '#shared/app/scenarios';
  import { inchesJoined } from '#shared/base/lengths';
  import { nameOf } from '#shared/base/names';
  import { SCORED_ID } from '#shared/rules/games';
  import { ruleSetsOffered } from '#shared/rules/picked';
  import { isPlayable, playable, ruleSetIn } from '#shared/rules/rule-sets';
  import { addScenario, blankScenario, rulesOf } from '#shared/scenarios/edits';
  import { mapFor } from '#shared/scenarios/briefing';
  import { useLibrary } from '../../../library/library';
  import { useShell } from '../../../navigation/importing';
  import { scenarioLink } from '../../../navigation/links/scenarios';
  import { go, href } from '../../../navigation/routes';
  import OtherGames from '../../../parts/picks/OtherGames.svelte';
  import MapView from '../../../parts/scenarios/MapView.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { useKeys } from '../../../ui/keys';
  import Page from '../../../ui/Page.svelte';

  const library = useLibrary();
  const shell = useShell();
  const ours = $derived(scenariosOffered(library).filter((each) => SHIPPED_SCENARIOS.includes(each)));
  const groups = $derived([
    { title: 'Yours', scenarios: library.all('scenario') },
    { title: 'Ours, to play or to copy', scenarios: ours },
  ]);
  const ruleSets = $derived([...ruleSetsOffered(library).filter(isPlayable), ruleSetIn(library, SCORED_ID)]);
  let ruleSet = $derived(ours[0]?.ruleSet ?? SCORED_ID);
  let asking = $state(false);

  function write(): void {
    if (!asking) return;
    asking = false;
    const blank = blankScenario(playable(ruleSetIn(library, ruleSet)));
    const { id, change } = addScenario(blank, scenariosIn(library), library);
    void library.apply(change);
    go(scenarioLink(id, 'edit'));
  }

  useKeys('Scenarios', () => [{ keys: 'n', does: 'New scenario', run: () => (asking = true) }]);
</script>

<Page title="Scenarios" back={{ href: href('play'), label: 'All games' }}>
  {#snippet actions()}
    <OtherGames />
    <Button onclick={() => shell.startImport({})}>Import</Button>
    <Button variant="primary" icon={Plus} keys="n" onclick={() => (asking = true)}>New scenario</Button>
  {/snippet}
  {#each groups.filter(({ scenarios }) => scenarios.length > 0) as { title, scenarios } (title)}
    <section class="stack" aria-label={title}>
      <h2 class="caps">{title}</h2>
      <ul class="bare-list">
        {#each scenarios as scenario (scenario.id)}
          <li>
            <a class="panel" href={scenarioLink(scenario.id)}>
              <div class="plan" aria-hidden="true">
                <MapView map={mapFor(scenario)} sides={scenario.sides} />
              </div>
              <strong dir="auto">{nameOf(scenario)}</strong>
              <span class="hint">
                <bdi>{rulesOf(scenario, library).name}</bdi> · {inchesJoined(
                  [scenario.map.width, scenario.map.depth],
                  ' by ',
                )}
              </span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    <EmptyState
      title="No scenarios yet"
      text="None comes with the games that you play. Click New scenario to draw a table and write its briefing, or Other games to see ours."
    />
  {/each}
</Page>

{#if asking}
  <Dialog title="New scenario" onclose={() => (asking = false)} onsubmit={write}>
    <label class="row">
      <strong>Rule set</strong>
      <select data-autofocus bind:value={ruleSet}>
        {#each ruleSets as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <p class="hint">For a game whose rules Sandtable does not play, choose Score sheet.</p>
    {#snippet actions()}<Button variant="primary" type="submit">Write it</Button>{/snippet}
  </Dialog>
{/if}

<style>
  section {
    margin-bottom: var(--space-5);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-4);
  }

  a {
    --map-height: 10.5rem;
    display: grid;
    align-content: start;
    height: 100%;
    padding: var(--space-3);
    color: inherit;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  a:hover {
    background: var(--accent-wash);
  }

  .plan {
    display: grid;
    place-items: center;
    height: var(--map-height);
    margin-bottom: var(--space-2);
  }

  a strong {
    font: 700 var(--text-lg) var(--font-heading);
  }

  select {
    max-width: 100%;
  }
</style>
