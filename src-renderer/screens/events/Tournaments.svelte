<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { addArmy } from '#shared/armies/edits';
  import { ruleSetsOffered } from '#shared/rules/picked';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import { go, href } from '../../navigation/routes';
  import OtherGames from '../../parts/picks/OtherGames.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useKeys } from '../../ui/keys';
  import EventRow from './EventRow.svelte';

  const PAGE = 10;
  const library = useLibrary();
  const stabled = $derived(ruleSetsOffered(library).find(({ army }) => army.shape === 'stable'));
  const events = $derived(library.all('event').toSorted((a, b) => b.startedAt.localeCompare(a.startedAt)));
  let shown = $state(PAGE);

  function startWithSample(rules: RuleSet): void {
    const sample = rules.samples[0]!;
    let id = library.all('army').find((army) => army.ruleSet === rules.id && army.name === sample.name)?.id;
    if (!id) {
      const added = addArmy(rules.id, sample, library);
      void library.apply(added.change);
      id = added.id;
    }
    go(href('events/new', { army: id }));
  }

  useKeys('Events', () => [{ keys: 'n', does: 'New event', run: () => go(href('events/new')) }]);
</script>

<section class="stack" aria-label="Your events">
  {#if events.length === 0}
    <EmptyState
      icon={Trophy}
      title="No events yet"
      text="Run a Swiss tournament, a knockout, a league or a ladder, for any game. All that you need is a list of names."
    >
      <Button variant="primary" icon={Plus} keys="n" href={href('events/new')}>New event</Button>
      {#if stabled?.samples[0]}<Button onclick={() => startWithSample(stabled)}>
          Start with {stabled.samples[0].name}
        </Button>{/if}
      <OtherGames />
    </EmptyState>
  {:else}
    <div class="row top">
      <h2 class="caps">Your events</h2>
      <Button variant="primary" icon={Plus} keys="n" href={href('events/new')}>New event</Button>
    </div>
    <ul class="bare-list stack">
      {#each events.slice(0, shown) as event (event.id)}<EventRow {event} />{/each}
    </ul>
    {#if events.length > shown}<Button onclick={() => (shown += PAGE)}>Show older events</Button>{/if}
  {/if}
</section>

<style>
  .top {
    justify-content: space-between;
  }
</style>
