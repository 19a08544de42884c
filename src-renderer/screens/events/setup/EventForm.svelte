<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import { optionsUnder } from '#shared/armies/muster';
  import type { JsonObject } from '#shared/base/json';
  import { freeName } from '#shared/base/names';
  import { inCampaign } from '#shared/campaigns/edits';
  import type { Campaign } from '#shared/campaigns/records';
  import { createEvent } from '#shared/events/create';
  import { FEWEST_ENTRANTS, MOST_ENTRANTS, type Format } from '#shared/events/records';
  import { FORMAT_WORDS } from '#shared/events/words';
  import type { Playable } from '#shared/rules/rule-set';
  import { candidatesFor } from '#shared/tracker/line-ups';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { eventLink } from '../../../navigation/links/events';
  import { goLater } from '../../../navigation/routes';
  import SampleOffer from '../../../parts/armies/SampleOffer.svelte';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import { freshSeed } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { useUnfinished } from '../../../ui/fields/drafts.svelte';
  import { useKeys } from '../../../ui/keys';
  import { dialogsClosed } from '../../../ui/modal';
  import EntrantPicker from './EntrantPicker.svelte';
  import FormatPicker from './FormatPicker.svelte';
  import { createSeeding } from './seeding.svelte';
  import Seeds from './Seeds.svelte';

  let { rules, armyId, campaign }: { rules: Playable; armyId?: string; campaign?: Campaign } = $props();
  const library = useLibrary();

  const candidates = $derived(candidatesFor(rules, library).filter(({ force }) => force.units.length > 0));
  // A combatant may be in several stables, and enters once.
  const byKey = $derived(new Map(candidates.toReversed().map((candidate) => [candidate.key, candidate])));

  /** To begin with, one whole stable, or all one's own armies. */
  function usualKeys(): string[] {
    const own = candidates.filter(({ force }) => force.armyId !== null);
    const stable = (own.find(({ force }) => force.armyId === armyId) ?? own[0])?.force.armyId;
    const usual = rules.army.shape === 'stable' ? own.filter(({ force }) => force.armyId === stable) : own;
    return [...new Set(usual.map(({ key }) => key))];
  }

  let keys = $state.raw(untrack(usualKeys));
  const entrants = $derived(keys.flatMap((key) => byKey.get(key) ?? []));
  const read = useArmiesRead(() => keys.map((key) => library.get('army', key)));
  let name = $state('');
  useUnfinished(() => name !== '');
  let format = $state<Format>('knockout');
  let length = $state.raw<{ rounds?: number; meetings?: number }>({});
  /** Until one is picked, those of the first entrant. */
  let pickedHouseRules = $state<string | null>();
  const house = $derived(
    library.get(
      'houseRules',
      (pickedHouseRules === undefined ? entrants[0]?.houseRulesId : pickedHouseRules) ?? '',
    ),
  );
  const options = $derived(optionsUnder(rules, library, house?.id ?? null));
  let scenario: JsonObject = $state.raw({});
  const seeding = createSeeding(() => ({ rules, entrants, options, campaignId: campaign?.id ?? null }));

  const usualName = $derived(
    freeName(`${FORMAT_WORDS[format].name} of ${entrants.length}`, library.all('event')),
  );
  const lacking = $derived.by(() => {
    if (entrants.length < FEWEST_ENTRANTS) return `Pick at least ${FEWEST_ENTRANTS} entrants.`;
    if (entrants.length > MOST_ENTRANTS)
      return `An event takes up to ${MOST_ENTRANTS} entrants. Leave out ${entrants.length - MOST_ENTRANTS}.`;
    if (!read.done) return 'The armies are being read.';
    return seeding.odds.status === 'solving' ? 'The seeding is being worked out.' : null;
  });
  /** The event that is about to open. It may yet be refused, or undone. */
  let startedId = '';

  async function start(): Promise<void> {
    if (lacking || library.get('event', startedId)) return;
    const { id, change } = createEvent(
      {
        name: name.trim() || usualName,
        format,
        rules,
        // They are already in the order that is shown.
        entrants: seeding.order,
        seeding: 'hand',
        seed: freshSeed(),
        options,
        houseRules: house?.name,
        scenario,
        ...length,
      },
      library,
    );
    startedId = id;
    const go = goLater();
    await library.apply(inCampaign(change, campaign));
    await dialogsClosed();
    if (library.get('event', id) && !go(eventLink(id), { replace: true })) startedId = '';
  }

  useKeys('Setting up', () => [{ keys: 'mod+Enter', does: 'Start the event', run: start }]);
</script>

{#if candidates.length === 0}
  <EmptyState
    icon={Trophy}
    title="Nobody to enter yet"
    text="Start with some {rules.nouns.profile[1]} that are ready, or build your own."
  >
    <SampleOffer {rules} onadd={() => (keys = usualKeys())} />
  </EmptyState>
{:else}
  <div class="form">
    <div class="column stack">
      <label class="name">
        <span class="caps">Name</span>
        <input dir="auto" placeholder={usualName} bind:value={name} />
      </label>
      <FormatPicker count={entrants.length} bind:format bind:length />
      {#each rules.game.scenario?.(options) ?? [] as field (field.id)}
        <FieldEditor
          {field}
          value={scenario[field.id]}
          onchange={(value) => (scenario = { ...scenario, [field.id]: value })}
        />
      {/each}
    </div>
    <div class="column"><EntrantPicker {candidates} bind:keys /></div>
    <div class="column"><Seeds {seeding} onorder={(order) => (keys = order)} /></div>
    <div class="foot row">
      {#if rules.options.length > 0}
        <strong aria-hidden="true">House rules</strong>
        <HouseRulesPicker
          ruleSet={rules.id}
          value={house?.id ?? null}
          onchange={(id) => (pickedHouseRules = id)}
        />
      {/if}
      <p class="hint" role="status">{lacking ?? 'Entrants and rules are kept as they are now.'}</p>
      <Button variant="primary" icon={Trophy} keys="mod+Enter" disabled={lacking !== null} onclick={start}>
        Start the event
      </Button>
    </div>
  </div>
{/if}

<style>
  .form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(3, minmax(0, 1fr));
    column-gap: var(--space-5);
    height: 100%;
    padding: 0 var(--space-5);
  }

  .column {
    position: relative;
    padding: var(--space-3) 0.25rem;
    overflow: auto;
  }

  .name {
    display: grid;
    gap: var(--space-1);
  }

  .foot {
    grid-column: 1 / -1;
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line-strong);
  }

  .foot p {
    margin-left: auto;
  }

  @media (width < 50rem) {
    .form {
      display: block;
      height: auto;
    }
  }
</style>
