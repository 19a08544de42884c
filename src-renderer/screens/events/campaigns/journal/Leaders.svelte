<script lang="ts">
  import { ranked } from '#shared/campaigns/tables';
  import { presentName } from '#shared/campaigns/words';
  import { useLibrary } from '../../../../library/library';
  import { campaignLink } from '../../../../navigation/links/campaigns';
  import { useCampaign } from '../open-campaign.svelte';
  import Likeness from '../records/Likeness.svelte';

  const library = useLibrary();
  const open = useCampaign();
  const leaders = $derived(
    ranked(open.careers)
      .filter(({ of }) => !of)
      .slice(0, 5),
  );
</script>

{#if leaders.length > 0}
  <section>
    <h2 class="caps">Highest rated</h2>
    <ol class="bare-list">
      {#each leaders as career (career.key)}
        <li>
          <Likeness {career} size="1.75rem" />
          <a
            class="truncate"
            dir="auto"
            href={campaignLink(open.campaign.id, { tab: 'records', who: career.key })}
          >
            {presentName(library, career)}
          </a>
          <span class="figures">{Math.round(career.rating)}</span>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
</style>
