<!-- @component Everyone's record in a table, beside one of them in full. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { RATING_METHOD } from '#shared/results/rating';
  import { COLUMNS, figureOf, ranked, recordsTable, type Column } from '#shared/campaigns/tables';
  import { presentName } from '#shared/campaigns/words';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { capitalised } from '#shared/rules/wording';
  import { useLibrary } from '../../../../library/library';
  import { campaignLink } from '../../../../navigation/links/campaigns';
  import { go } from '../../../../navigation/routes';
  import CsvButton from '../../../../ui/CsvButton.svelte';
  import EmptyState from '../../../../ui/EmptyState.svelte';
  import SearchBox from '../../../../ui/SearchBox.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import CareerSheet from './CareerSheet.svelte';
  import Likeness from './Likeness.svelte';

  let { who }: { who: string | null } = $props();
  const library = useLibrary();
  const open = useCampaign();
  let by = $state<Column>('rating');
  let query = $state('');
  let sheet = $state<HTMLElement>();

  const all = $derived(ranked(open.careers, by));
  const picked = $derived(open.careers.get(who ?? '') ?? ranked(open.careers)[0]);
  const games = $derived([...new Set([...open.careers.values()].map(({ ruleSet }) => ruleSet))]);
  const ofGame = $derived(all.filter(({ ruleSet }) => ruleSet === picked?.ruleSet));
  const found = $derived(new Set(searcher(ofGame, (career) => [presentName(library, career)])(query)));
  const listed = $derived(ofGame.filter((career) => found.has(career)));

  const pick = (who: string): void =>
    go(campaignLink(open.campaign.id, { tab: 'records', who }), { replace: true });
</script>

{#if picked}
  <div class="records">
    <div class="stack">
      <div class="row">
        {#if games.length > 1}
          <select
            aria-label="Game"
            value={picked.ruleSet}
            onchange={({ currentTarget }) =>
              pick(all.find(({ ruleSet }) => ruleSet === currentTarget.value)!.key)}
          >
            {#each games as id (id)}<option value={id}>{ruleSetIn(library, id).name}</option>{/each}
          </select>
        {/if}
        <SearchBox label="Search the records" bind:value={query} />
        <span class="export">
          <CsvButton
            name="Records of {nameOf(open.campaign)}"
            rows={() => recordsTable(library, open.careers, all)}
          />
        </span>
      </div>
      <table aria-label="Records">
        <thead>
          <tr>
            <th scope="col">Name</th>
            {#each COLUMNS as column (column)}
              <th scope="col" class="number" aria-sort={by === column ? 'descending' : undefined}>
                <button type="button" onclick={() => (by = column)}>{capitalised(column)}</button>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each listed as career (career.key)}
            <tr class={{ unit: career.of, picked: career === picked }}>
              <th scope="row">
                <button
                  type="button"
                  aria-current={career === picked}
                  onclick={() => {
                    pick(career.key);
                    sheet?.scrollIntoView({ block: 'nearest' });
                  }}
                >
                  <Likeness {career} size="1.375rem" />
                  <bdi>{presentName(library, career)}</bdi>
                </button>
              </th>
              {#each COLUMNS as column (column)}<td class="number">{figureOf(career, column)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
      {#if listed.length === 0}<p class="hint">Nobody of that name has played.</p>{/if}
      <p class="hint">{RATING_METHOD}</p>
    </div>
    <div class="sheet" bind:this={sheet}>
      {#key picked.key}<CareerSheet career={picked} />{/key}
    </div>
  </div>
{:else}
  <EmptyState
    icon={ScrollText}
    title="Nobody has played yet"
    text="Finish a game in this campaign, and its record starts here."
  />
{/if}

<style>
  .records {
    display: grid;
    grid-template-columns: minmax(0, 48rem) minmax(24rem, 32rem);
    align-items: start;
    gap: var(--space-5);
  }

  .sheet {
    position: sticky;
    top: var(--space-2);
    max-height: calc(100vh - 12rem);
    overflow: auto;
  }

  @media (width < 64rem) {
    .records {
      grid-template-columns: minmax(0, 1fr);
    }

    .sheet {
      position: relative;
      max-height: none;
    }
  }

  .export {
    margin-left: auto;
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    white-space: normal;
  }

  tbody button {
    display: flex;
  }

  bdi {
    overflow-wrap: anywhere;
  }

  .number {
    text-align: end;
  }

  [aria-sort] {
    color: var(--ink);
  }

  [aria-sort] button {
    text-decoration: underline 2px;
    text-underline-offset: 0.3em;
  }

  .unit th {
    padding-left: var(--space-6);
    font-weight: 400;
  }

  .picked {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }
</style>
