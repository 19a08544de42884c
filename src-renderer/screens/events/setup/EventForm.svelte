<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { optionsUnder } from '#shared/armies/muster';
  import type { JsonObject } from '#shared/base/json';
  import { freeName } from '#shared/base/names';
  import { inCampaign } from '#shared/campaigns/edits';
  import type { Campaign } from '#shared/campaigns/records';
  import { createEvent, type Applicant } from '#shared/events/create';
  import { roundsToMeetAll } from '#shared/events/league';
  import { isArmed } from '#shared/events/model';
  import { readPeople } from '#shared/events/people';
  import { FEWEST_ENTRANTS, MOST_ENTRANTS } from '#shared/events/records';
  import { usualScoring } from '#shared/events/scoring';
  import { cutsFor, settingsFor, type Settings } from '#shared/events/settings';
  import { usualSwissRounds } from '#shared/events/swiss';
  import { FORMAT_WORDS } from '#shared/events/words';
  import { ANY_GAME_ID } from '#shared/rules/games';
  import { usualGameName } from '#shared/rules/picked';
  import type { Playable } from '#shared/rules/rule-set';
  import type { ListedScenario } from '#shared/scenarios/scenario';
  import { asScript, SETTLED } from '#shared/scenarios/script';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { eventLink } from '../../../navigation/links/events';
  import { goLater } from '../../../navigation/routes';
  import SampleOffer from '../../../parts/armies/SampleOffer.svelte';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import ScenarioPicker from '../../../parts/scenarios/ScenarioPicker.svelte';
  import { freshSeed } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { useDrafts, useUnfinished } from '../../../ui/fields/drafts.svelte';
  import { useKeys } from '../../../ui/keys';
  import { dialogsClosed } from '../../../ui/modal';
  import { attempt } from '../attempt';
  import NamesBox from '../entrants/NamesBox.svelte';
  import { usePeople } from '../entrants/people.svelte';
  import EntrantPicker from './EntrantPicker.svelte';
  import FormatPicker from './FormatPicker.svelte';
  import type { Plan } from './plan';
  import { createSeeding, seedKey } from './seeding.svelte';
  import Seeds from './Seeds.svelte';
  import SettingsFields from './SettingsFields.svelte';

  interface Props {
    rules: Playable;
    armyId?: string;
    campaign?: Campaign;
    plan: Plan;
  }

  let { rules, armyId, campaign, plan = $bindable() }: Props = $props();
  const library = useLibrary();
  const drafts = useDrafts();
  useUnfinished(() => plan.name !== '' || plan.names !== '');

  const people = usePeople(
    () => rules,
    () => readPeople(plan.names),
  );
  const { candidates } = $derived(people);
  // A combatant may be in several stables, and enters once.
  const byKey = $derived(new Map(candidates.toReversed().map((candidate) => [candidate.key, candidate])));

  /** To begin with, one whole stable, or all one's own armies. */
  function usualKeys(): string[] {
    const own = candidates.filter(({ force }) => force.armyId !== null);
    const stable = (own.find(({ force }) => force.armyId === armyId) ?? own[0])?.force.armyId;
    const usual = rules.army.shape === 'stable' ? own.filter(({ force }) => force.armyId === stable) : own;
    return [...new Set(usual.map(({ key }) => key))];
  }

  /** Until any is ticked by hand, those that are usual, unless names are typed. */
  let ticked = $state.raw<string[]>();
  const keys = $derived(ticked ?? (plan.names.trim() ? [] : usualKeys()));
  const read = useArmiesRead(() => keys.map((key) => library.get('army', key)));
  let byHand = $state.raw<string[]>([]);
  const entrants = $derived.by(() => {
    const all = [...people.applicants, ...keys.flatMap((key) => byKey.get(key) ?? [])];
    const placeOf = (entrant: Applicant): number => byHand.indexOf(seedKey(entrant)) + 1 || Infinity;
    return all.sort((a, b) => placeOf(a) - placeOf(b) || 0);
  });

  const format = $derived(plan.format ?? (rules.army.shape === 'stable' ? 'knockout' : 'swiss'));
  const count = $derived(Math.min(Math.max(entrants.length, FEWEST_ENTRANTS), MOST_ENTRANTS));
  const settings = $derived.by((): Settings => {
    const ofPeople = people.applicants.length > 0 || (keys.length === 0 && rules.army.shape !== 'stable');
    const { rounds = usualSwissRounds(count), cut } = plan.settings;
    return {
      scoring: usualScoring(format, ofPeople),
      ...(rules.id === ANY_GAME_ID && usualGameName(library) && { game: usualGameName(library) }),
      ...(ofPeople && format !== 'league' && { tables: true, clubsApart: true }),
      ...plan.settings,
      rounds: Math.min(rounds, roundsToMeetAll(count)),
      cut: cut && Math.min(cut, cutsFor(count).at(-1)!),
    };
  });
  /** Until one is picked, those of the first entrant. */
  let pickedHouseRules = $state<string | null>();
  const house = $derived(
    library.get(
      'houseRules',
      (pickedHouseRules === undefined ? byKey.get(entrants[0]?.key ?? '')?.houseRulesId : pickedHouseRules) ??
        '',
    ),
  );
  const options = $derived(optionsUnder(rules, library, house?.id ?? null));
  let scenario: JsonObject = $state.raw({});
  let pickedScenario = $state.raw<ListedScenario>();
  const named = $derived(pickedScenario?.ruleSet === rules.id ? pickedScenario : undefined);
  const inEachGame = $derived(
    (rules.game.scenario?.(options) ?? []).filter(({ id }) => !named || !SETTLED.includes(id)),
  );
  const seeding = createSeeding(() => ({ rules, entrants, options, campaignId: campaign?.id ?? null }));

  const usualName = $derived(
    freeName(
      FORMAT_WORDS[format].name + (entrants.length > 0 ? ` of ${entrants.length}` : ''),
      library.all('event'),
    ),
  );
  const lacking = $derived.by(() => {
    if (people.problem) return 'Put the list of names right.';
    if (entrants.length < FEWEST_ENTRANTS) return `Name or pick at least ${FEWEST_ENTRANTS} entrants.`;
    if (entrants.length > MOST_ENTRANTS)
      return `An event takes up to ${MOST_ENTRANTS} entrants. Leave out ${entrants.length - MOST_ENTRANTS}.`;
    if (!read.done || !people.ready) return 'The armies are being read.';
    if (seeding.odds.status === 'solving') return 'The seeding is being worked out.';
    return attempt(() => settingsFor(format, count, settings)).problem ?? null;
  });
  /** The event that is about to open. It may yet be refused, or undone. */
  let startedId = '';

  async function start(): Promise<void> {
    if (!drafts.settle() || lacking || library.get('event', startedId)) return;
    const { id, change } = createEvent(
      {
        name: plan.name.trim() || usualName,
        format,
        rules,
        // They are already in the order that is shown.
        entrants: seeding.order,
        seeding: 'hand',
        seed: freshSeed(),
        options,
        houseRules: house?.name,
        scenario: { ...scenario, ...(named && { script: asScript(named) }) },
        meetings: plan.meetings,
        ...$state.snapshot(settings),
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

<div class="form">
  <div class="column stack">
    <label class="name">
      <span class="caps">Name</span>
      <input dir="auto" placeholder={usualName} bind:value={plan.name} />
    </label>
    <FormatPicker
      bind:format={() => format, (picked) => (plan.format = picked)}
      bind:meetings={plan.meetings}
    />
    <SettingsFields
      {format}
      {count}
      usualGame={rules.name}
      {settings}
      onchange={(changed) => Object.assign(plan.settings, changed)}
    />
    {#if rules.army.shape !== 'stable' && entrants.some(isArmed)}
      <h2 class="caps">In the tracker</h2>
      <ScenarioPicker ruleSet={rules.id} value={named?.id} onchange={(picked) => (pickedScenario = picked)} />
      {#each inEachGame as field (field.id)}
        <FieldEditor
          field={field.id === 'rounds' ? { ...field, label: 'Rounds in each game' } : field}
          value={scenario[field.id]}
          onchange={(value) => (scenario = { ...scenario, [field.id]: value })}
        />
      {/each}
    {/if}
  </div>
  <section class="column entrants stack" aria-label="Entrants">
    <h2 class="caps">Entrants: {entrants.length}</h2>
    <NamesBox {people} rows={keys.length > 0 && !plan.names ? 2 : 14} bind:text={plan.names} />
    {#if candidates.length > 0}
      <EntrantPicker {candidates} bind:keys={() => keys, (picked) => (ticked = picked)} />
    {:else if rules.army.shape === 'stable'}
      <p class="hint">Or enter some {rules.nouns.profile[1]}, of your own or ready-made.</p>
      <div class="row"><SampleOffer {rules} /></div>
    {/if}
  </section>
  <div class="column"><Seeds {seeding} onorder={(order) => (byHand = order)} /></div>
  <div class="foot row">
    {#if rules.options.length > 0}
      <strong aria-hidden="true">House rules</strong>
      <HouseRulesPicker
        ruleSet={rules.id}
        value={house?.id ?? null}
        onchange={(id) => (pickedHouseRules = id)}
      />
    {/if}
    <p class="hint" role="status">
      {lacking ?? 'Armies and rules are kept as they are now. Late entrants can be added.'}
    </p>
    <Button variant="primary" icon={Trophy} keys="mod+Enter" disabled={lacking !== null} onclick={start}>
      Start the event
    </Button>
  </div>
</div>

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

  .entrants {
    gap: var(--space-2);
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
