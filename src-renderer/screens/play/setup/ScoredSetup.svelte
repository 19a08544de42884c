<!-- @component Sets up a game of which only the score is kept. `?event=` and `?bout=` settle who plays it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { muster, readArmies } from '#shared/armies/muster';
  import { nameOf } from '#shared/base/names';
  import { campaignIn } from '#shared/campaigns/edits';
  import { ledgerOf } from '#shared/campaigns/ledger';
  import type { Force } from '#shared/engine/setup';
  import { MOST, sheetSetupSchema } from '#shared/engine/sheet/mission';
  import { isMeeting } from '#shared/events/model';
  import { viewEvent } from '#shared/events/view';
  import { boutName } from '#shared/events/words';
  import type { Playable } from '#shared/rules/rule-set';
  import { samplesOffered } from '#shared/rules/picked';
  import { candidatesFor } from '#shared/tracker/line-ups';
  import { missionInWords, missionsIn } from '#shared/tracker/missions/missions';
  import { scorableArmies, seat } from '#shared/tracker/scored/seating';
  import { useLibrary } from '../../../library/library';
  import { go, goLater, href } from '../../../navigation/routes';
  import { playOnSheet } from '../../../parts/events/open-bout';
  import PlayerField from '../../../parts/players/PlayerField.svelte';
  import { startGame } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { useKeys } from '../../../ui/keys';
  import { useScenarioChoice } from './scenario-choice.svelte';
  import ScenarioRow from './ScenarioRow.svelte';
  import SetupFrame from './SetupFrame.svelte';

  const LAST_TERMS = {
    id: 'score-sheet',
    schema: sheetSetupSchema
      .pick({ minutes: true, minutesEach: true })
      .extend({ mission: z.string(), phases: z.boolean() }),
    initial: { mission: '', phases: false, minutes: 0, minutesEach: 0 },
  };

  /** What has been filled in travels in the address, as `?entered=`, to the missions and back. */
  const enteredSchema = z.object({
    seats: z
      .array(z.object({ name: z.string(), army: z.string(), faction: z.string() }))
      .min(2)
      .max(MOST.players),
    terms: LAST_TERMS.schema,
  });

  function enteredIn(text: string | null): z.infer<typeof enteredSchema> | undefined {
    try {
      return enteredSchema.safeParse(JSON.parse(text ?? 'null')).data;
    } catch {
      return undefined;
    }
  }

  let { rules, query }: { rules: Playable; query: URLSearchParams } = $props();
  const library = useLibrary();
  const id = $props.id();
  const campaign = $derived(campaignIn(library, query.get('campaign')));
  const held = $derived.by(() => {
    const event = library.get('event', query.get('event') ?? '');
    const view = event && !event.deletedAt ? viewEvent(event, library) : undefined;
    const bout = view?.bouts.get(query.get('bout') ?? '');
    return view && bout && isMeeting(bout) ? { view, bout } : null;
  });
  const armies = $derived(scorableArmies(library));
  const staging = useScenarioChoice(
    () => rules,
    () => query,
  );
  const samples = $derived(
    [
      ...staging.candidates,
      ...candidatesFor({ ...rules, samples: samplesOffered(rules, library) }, library),
    ].filter(({ force }) => force.units.length > 0),
  );
  const factions = $derived(
    new Set(
      [...armies, ...library.all('game').flatMap(({ sides }) => sides)].flatMap(
        ({ faction }) => faction || [],
      ),
    ),
  );
  const missions = $derived(missionsIn(library));

  let made = 0;
  const blank = (army = ''): { key: number; name: string; army: string; faction: string } => ({
    key: made++,
    name: '',
    army: armies.some(({ id }) => id === army) ? army : '',
    faction: '',
  });
  const entered = untrack(() => enteredIn(query.get('entered')));
  const seats = $state(
    entered?.seats.map((each) => ({ ...blank(), ...each })) ??
      untrack(() => ['a', 'b'].map((key) => blank(query.get(key) ?? ''))),
  );
  const terms = $state(
    untrack(() => {
      const last = entered?.terms ?? library.setting(LAST_TERMS);
      return { ...last, mission: query.get('mission') ?? last.mission };
    }),
  );
  const mission = $derived(missions.find(({ id }) => id === terms.mission) ?? missions[0]!);
  let starting = false;

  /** A scenario has two sides, and offers each its force. */
  function stage(scenario: typeof staging.picked): void {
    staging.picked = scenario;
    if (scenario) seats.splice(2);
    seats.forEach((each, side) => {
      if (armies.some(({ id }) => id === each.army)) return;
      each.army = scenario?.sides[side]!.units.length ? staging.candidates[side]!.key : '';
      each.faction = scenario?.sides[side]!.name ?? '';
    });
  }
  untrack(() => !entered && staging.picked && stage(staging.picked));

  function forceOf(key: string): Force | null {
    const army = library.get('army', key);
    return army ? muster(army, library) : (samples.find((sample) => sample.key === key)?.force ?? null);
  }

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    let begun = false;
    try {
      const { minutes, minutesEach, phases } = terms;
      const agreed = { mission: phases ? mission : { ...mission, phases: [] }, minutes, minutesEach };
      library.remember(LAST_TERMS, { ...terms, mission: mission.id });
      if (held) return await playOnSheet(held.view, held.bout, library, agreed);
      const go = goLater();
      await readArmies(
        library,
        seats.map(({ army }) => library.get('army', army)),
      );
      const entrants = seats.map((each) => ({ ...each, force: forceOf(each.army) }));
      const { setup, put } = seat(entrants, agreed, library);
      const ledger = campaign && ledgerOf(library, campaign);
      if (ledger) setup.sides = setup.sides.map((force) => ledger.field(rules, force, {}));
      begun = await startGame(rules, { ...setup, scenario: staging.terms }, library, {
        campaign,
        go,
        players: put,
      });
    } finally {
      starting = begun;
    }
  }

  function toMissions(): void {
    const carried = {
      ...Object.fromEntries(query),
      ruleSet: rules.id,
      scenario: staging.picked?.id,
      mission: null,
      entered: JSON.stringify({ seats, terms: { ...terms, mission: mission.id } }),
    };
    const to = href(`play/missions/${mission.id}`, carried);
    go(href('play/new', carried), { replace: true });
    go(to);
  }

  useKeys('Setting up', () => [{ keys: 'mod+Enter', does: 'Start the game', run: start }]);
</script>

{#snippet players()}
  <ScenarioRow {rules} picked={staging.picked} onpick={stage} />
  <h2 class="caps">Players, in the order of their turns</h2>
  {#each seats as each, at (each.key)}
    <div class="seat row" role="group" aria-label="Player {at + 1}">
      <PlayerField
        aria-label="Name of player {at + 1}"
        placeholder="Player {at + 1}"
        except={seats.map(({ name }) => name)}
        value={each.name}
        onchange={(name) => (each.name = name)}
      />
      <select aria-label="Army of player {at + 1}" bind:value={each.army}>
        <option value="">No army</option>
        {#if armies.length > 0}
          <optgroup label="Your armies">
            {#each armies as army (army.id)}<option value={army.id}>{nameOf(army)}</option>{/each}
          </optgroup>
        {/if}
        <optgroup label="Samples">
          {#each samples as { key, force } (key)}<option value={key}>{force.name}</option>{/each}
        </optgroup>
      </select>
      <TextField
        aria-label="Faction of player {at + 1}"
        placeholder="Faction"
        list={id}
        maxlength={MOST.name}
        disabled={each.army !== ''}
        value={each.army === '' ? each.faction : (library.get('army', each.army)?.faction ?? '')}
        onchange={(faction) => (each.faction = faction)}
      />
      <Button
        variant="quiet"
        icon={X}
        label="Remove player {at + 1}"
        disabled={seats.length <= 2}
        onclick={() => seats.splice(at, 1)}
      />
    </div>
  {/each}
  <datalist {id}>
    {#each factions as faction (faction)}<option value={faction}></option>{/each}
  </datalist>
  {#if campaign}
    <p class="hint">This game counts in <bdi>{nameOf(campaign)}</bdi>.</p>
  {:else if !staging.picked}
    <div>
      <Button
        small
        icon={Plus}
        data-repeats
        disabled={seats.length >= MOST.players}
        onclick={() => seats.push(blank())}
      >
        Add a player
      </Button>
    </div>
  {/if}
{/snippet}

<SetupFrame onstart={start}>
  {#if held}
    {const { view, bout } = $derived(held)}
    <h2 class="caps"><bdi>{nameOf(view.event)}</bdi> · {boutName(view, bout)}</h2>
    <h3><bdi>{view.names[bout.sides[0]]}</bdi> against <bdi>{view.names[bout.sides[1]]}</bdi></h3>
    <p class="hint">The event takes the result and the scores when the game is finished.</p>
  {:else}
    {@render players()}
  {/if}

  {#if !staging.picked?.objectives.length}
    <h2 class="caps">Mission</h2>
    <div class="row">
      <select aria-label="Mission" bind:value={() => mission.id, (picked) => (terms.mission = picked)}>
        {#each missions as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
      </select>
      <Button onclick={toMissions}>Change or write missions</Button>
    </div>
    <p class="hint" dir="auto">{missionInWords(mission).join(' ')}</p>
    {#if mission.phases.length > 0}
      <label class="row">
        <input type="checkbox" bind:checked={terms.phases} />
        Go phase by phase, with each army’s abilities for the phase
      </label>
    {/if}
  {/if}
  {#snippet foot()}
    {#each [['minutes', 'Minutes for the game'], ['minutesEach', 'Chess clock, minutes each']] as const as [key, label] (key)}
      <label class="row">
        <strong>{label}</strong>
        <NumberField
          placeholder="none"
          min={0}
          max={MOST.minutes}
          empty={0}
          value={terms[key] || null}
          onchange={(minutes) => (terms[key] = minutes)}
        />
      </label>
    {/each}
  {/snippet}
</SetupFrame>

<style>
  h2:not(:first-child) {
    margin-top: var(--space-3);
  }

  .seat > :global(:is(input, select)) {
    flex: 1 1 8rem;
    width: 8rem;
    font-size: var(--text-lg);
  }
</style>
