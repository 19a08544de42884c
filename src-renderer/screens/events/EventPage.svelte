<!-- @component One event: its bracket or tables, beside the bout in hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { nameOf } from '#shared/base/names';
  import { campaignIn } from '#shared/campaigns/edits';
  import { isBracket, isKnockout, type EventView } from '#shared/events/model';
  import { isByPoints } from '#shared/events/scoring';
  import { boutNoun, summaryOf } from '#shared/events/words';
  import { useLibrary } from '../../library/library';
  import { campaignLink } from '../../navigation/links/campaigns';
  import { ALL_EVENTS, eventLink } from '../../navigation/links/events';
  import { go } from '../../navigation/routes';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import AnyResult from './bouts/AnyResult.svelte';
  import BoutPanel from './bouts/BoutPanel.svelte';
  import { boutAfterKey } from './bouts/moves';
  import Champion from './Champion.svelte';
  import { openDesk, provideDesk } from './desk.svelte';
  import ProposalDialog from './edits/ProposalDialog.svelte';
  import Entrants from './entrants/Entrants.svelte';
  import EventActions from './EventActions.svelte';
  import RoundPanel from './RoundPanel.svelte';
  import { liveTitleChances } from './title-chances.svelte';
  import Bracket from './views/Bracket.svelte';
  import CrossTable from './views/CrossTable.svelte';
  import Favourites from './views/Favourites.svelte';
  import Leaders from './views/Leaders.svelte';
  import Rounds from './views/Rounds.svelte';
  import Standings from './views/Standings.svelte';

  let { view, query }: { view: EventView; query: URLSearchParams } = $props();
  const library = useLibrary();
  const desk = provideDesk(
    openDesk(
      () => view,
      untrack(() => query.get('bout')),
    ),
  );
  const title = liveTitleChances(() => view);
  const event = $derived(view.event);
  const campaign = $derived(campaignIn(library, event.campaignId));

  const isLadder = $derived(event.format === 'ladder');
  const hasCut = $derived(!isBracket(event) && isKnockout(event, view.rounds.length - 1));
  const tabs = $derived(
    Object.entries({
      bracket: isBracket(event) && 'Bracket',
      rounds: !isLadder && 'Rounds',
      cut: hasCut && 'Knockout',
      table: event.format === 'league' && 'Cross-table',
      standings: 'Standings',
      games: isLadder && view.bouts.size > 0 && 'Games',
      entrants: 'Entrants',
    }).flatMap(([id, label]) => (label ? { id, label } : [])),
  );
  const tab = $derived((tabs.find(({ id }) => id === query.get('tab')) ?? tabs[0]!).id);
  const [noun] = $derived(boutNoun(event));
  const wide = new MediaQuery('width >= 112rem');
  /** A large window has room for the standings beside a round. */
  const isBoth = $derived(wide.current && tab === 'rounds' && isByPoints(event));
  const show = (id: string): void => go(eventLink(event.id, { tab: id }), { replace: true });
  const move = ({ key }: KeyboardEvent): void =>
    desk.select(boutAfterKey(key, view, desk.bout, tab === 'rounds').id);

  useKeys('In an event', () => [
    ...(['bracket', 'rounds', 'cut', 'games'].includes(tab)
      ? [
          { keys: ['ArrowUp', 'ArrowDown'], does: `Another ${noun} of the round`, run: move },
          { keys: ['ArrowLeft', 'ArrowRight'], does: 'The round before or after', run: move },
        ]
      : []),
    { keys: 'n', does: `Select the next ${noun} to be played`, run: () => desk.select(null) },
    {
      keys: 'v',
      does: 'The next view',
      run: () => show(tabs[(tabs.findIndex(({ id }) => id === tab) + 1) % tabs.length]!.id),
    },
  ]);
</script>

<Page
  title={nameOf(event)}
  subtitle={summaryOf(view)}
  back={campaign ? { href: campaignLink(campaign.id), label: `Back to ${nameOf(campaign)}` } : ALL_EVENTS}
  fill
>
  {#snippet actions()}<EventActions />{/snippet}
  <div class="event">
    <div class="views">
      <Tabs label="Views" {tabs} selected={tab} onselect={show}>
        {#if tab === 'bracket' || tab === 'cut'}
          <Bracket />
        {:else if tab === 'rounds' || tab === 'games'}
          <div class={['round', { both: isBoth }]}>
            <Rounds />
            {#if isBoth}<Standings chances={title.chances} />{/if}
          </div>
        {:else if tab === 'table'}
          <CrossTable />
        {:else if tab === 'entrants'}
          <Entrants />
        {:else}
          <Standings chances={title.chances} />
        {/if}
      </Tabs>
    </div>
    <div class="side stack">
      {#if view.finished}
        <Champion {view} />
      {:else if !isLadder}
        <RoundPanel />
      {/if}
      {#if !view.finished && (isLadder || event.format === 'league')}<AnyResult />{/if}
      {#if !isLadder || tab === 'games'}<BoutPanel odds={title.odds.answer} />{/if}
      {#if title.odds.status !== 'idle'}
        <Favourites {title} />
      {:else if isByPoints(event) && !hasCut && view.decided > 0 && tab !== 'standings' && !isBoth}
        <Leaders />
      {/if}
    </div>
  </div>
</Page>
{#if desk.proposal}<ProposalDialog proposal={desk.proposal} />{/if}

<style>
  .event {
    display: grid;
    grid-template: 100% / minmax(0, 1fr) 19rem;
    gap: var(--space-3);
    height: 100%;
    padding: 0 var(--space-5);
  }

  .views {
    display: flex;
    flex-direction: column;
  }

  .round {
    height: 100%;
  }

  .both {
    display: grid;
    grid-template: 100% / minmax(0, 4fr) minmax(0, 5fr);
    gap: var(--space-5);
  }

  .side {
    position: relative;
    padding: var(--space-3) 0;
    overflow: auto;
  }

  @media (width < 50rem) {
    .event {
      grid-template: auto minmax(0, max(85vh, 18rem)) / minmax(0, 1fr);
      height: auto;
    }

    .side {
      order: -1;
    }
  }
</style>
