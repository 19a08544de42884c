<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { rivalsOf, type Career } from '#shared/campaigns/careers';
  import { occasionOf } from '#shared/campaigns/journal';
  import { historyTable, resultFor } from '#shared/campaigns/tables';
  import { presentName } from '#shared/campaigns/words';
  import { useLibrary } from '../../../../library/library';
  import { campaignLink, fightLink } from '../../../../navigation/links/campaigns';
  import { eventLink } from '../../../../navigation/links/events';
  import Effects from '../../../../parts/campaigns/Effects.svelte';
  import RatingChart from '../../../../parts/results/RatingChart.svelte';
  import Button from '../../../../ui/Button.svelte';
  import { dayOf } from '../../../../ui/calendar';
  import CsvButton from '../../../../ui/CsvButton.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import Fitness from './Fitness.svelte';
  import Likeness from './Likeness.svelte';

  let { career }: { career: Career } = $props();
  const library = useLibrary();
  const open = useCampaign();
  const MOST_RIVALS = 3;
  let most = $state(10);
  const name = $derived(presentName(library, career));
  const army = $derived(open.careers.get(career.of ?? ''));
  const tally = $derived([
    counted(career.wins, ['win', 'wins']),
    counted(career.losses, ['loss', 'losses']),
    counted(career.draws, ['draw', 'draws']),
    counted(career.kills, ['kill', 'kills']),
  ]);
</script>

<section class="panel stack" aria-label="Record of {name}">
  <header>
    <Likeness {career} size="3rem" />
    <div>
      <h2 dir="auto">{name}</h2>
      <p class="hint">{army ? `Of ${presentName(library, army)} · ` : ''}{tally.join(' · ')}</p>
    </div>
    <p class="rating figures">
      <strong>{Math.round(career.rating)}</strong> <span class="hint">rating</span>
    </p>
  </header>
  {#each career.titles as { eventId } (eventId)}
    <p class="row">
      <Trophy aria-hidden="true" /> Winner of
      <a href={eventLink(eventId)}>{nameOf(library.get('event', eventId)!)}</a>
    </p>
  {/each}
  <RatingChart ratings={career.history.map(({ rating }) => rating)} />
  <Fitness {career} />
  <div>
    <h3 class="caps">Rivals</h3>
    <ul class="bare-list">
      {#each rivalsOf(career).slice(0, MOST_RIVALS) as { key, wins, losses, draws } (key)}
        <li class="line">
          <a href={campaignLink(open.campaign.id, { tab: 'records', who: key })} dir="auto">
            {presentName(library, open.careers.get(key)!)}
          </a>
          <span class="figures">won {wins}, lost {losses}{draws > 0 ? `, drew ${draws}` : ''}</span>
        </li>
      {/each}
    </ul>
  </div>
  <div>
    <div class="line">
      <h3 class="caps">Games</h3>
      <CsvButton name="Games of {name}" rows={() => historyTable(library, career, dayOf)} />
    </div>
    <ul class="bare-list">
      {#each career.history.slice(-most).reverse() as { fight, side, rating } (fight.id)}
        <li>
          <div class="line">
            <p>
              <a href={fightLink(fight)}>
                {resultFor(fight, side)} against <bdi>{fight.sides[1 - side]!.name}</bdi>
              </a>
              <span class="hint">
                · {occasionOf(library, fight) ?? new Date(fight.at).toLocaleDateString()}
              </span>
            </p>
            <span class="figures">{Math.round(rating)}</span>
          </div>
          <Effects
            campaign={open.campaign}
            effects={open.ledger.effectsOf(fight).filter(({ party }) => party.key === career.key)}
          />
        </li>
      {/each}
    </ul>
    {#if career.history.length > most}<Button small onclick={() => (most += 50)}>
        Show earlier fights
      </Button>{/if}
  </div>
</section>

<style>
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }

  .rating {
    display: grid;
    justify-items: end;
    line-height: 1.1;
  }

  .rating strong {
    font-size: var(--text-xl);
  }

  li {
    padding: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }

  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
  }

  li a {
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration-color: var(--line-strong);
  }
</style>
