<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Swords from '@lucide/svelte/icons/swords';
  import { tick, untrack, type Snippet } from 'svelte';
  import { isRead, optionsUnder, readArmies } from '#shared/armies/muster';
  import type { Army } from '#shared/armies/records';
  import { withInitials } from '#shared/base/fields';
  import { same, type JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import { campaignIn } from '#shared/campaigns/edits';
  import { ledgerOf } from '#shared/campaigns/ledger';
  import type { Setup } from '#shared/engine/setup';
  import { missionSchema } from '#shared/engine/sheet/mission';
  import type { Playable } from '#shared/rules/rule-set';
  import { optionsFor, SETTLED } from '#shared/scenarios/script';
  import { candidatesFor, setupWarnings, type Candidate } from '#shared/tracker/line-ups';
  import { missionsIn } from '#shared/tracker/missions/missions';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { rulesLink } from '../../../navigation/links/rules';
  import { goLater } from '../../../navigation/routes';
  import SampleOffer from '../../../parts/armies/SampleOffer.svelte';
  import Muster from '../../../parts/campaigns/Muster.svelte';
  import { useGames } from '../../../parts/game-views';
  import HouseRulesPicker from '../../../parts/rules/HouseRulesPicker.svelte';
  import { startGame } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { useUnfinished } from '../../../ui/fields/drafts.svelte';
  import { useKeys } from '../../../ui/keys';
  import Notice from '../../../ui/Notice.svelte';
  import { useScenarioChoice } from './scenario-choice.svelte';
  import ScenarioRow from './ScenarioRow.svelte';
  import SetupFrame from './SetupFrame.svelte';
  import SidePicker from './SidePicker.svelte';

  let { rules, query }: { rules: Playable; query: URLSearchParams } = $props();
  const library = useLibrary();
  const LABELS = ['First side', 'Second side'];

  const campaign = $derived(campaignIn(library, query.get('campaign')));
  const ledger = $derived(campaign && ledgerOf(library, campaign));
  const staging = useScenarioChoice(
    () => rules,
    () => query,
  );
  const usual = $derived(
    candidatesFor(rules, library).map((own) => ({
      ...own,
      force: ledger?.field(rules, own.force, optionsUnder(rules, library, own.houseRulesId)) ?? own.force,
    })),
  );
  const candidates = $derived([...usual, ...staging.candidates]);
  let picks: (Candidate | undefined)[] = $state([]);
  const sides = $derived.by(() => {
    const named = (name: string): Candidate | undefined =>
      candidates.find(({ key }) => key === query.get(name));
    // A campaign is fought with its own armies.
    const given = staging.candidates.map((each) =>
      !campaign && each.force.units.length > 0 ? each : undefined,
    );
    const opener = named('a') ?? given[0] ?? candidates[0];
    const first = picks[0] ?? opener;
    const second =
      picks[1] ?? named('b') ?? given[1] ?? candidates.find(({ key }) => key !== opener?.key) ?? first;
    return first && second ? [first, second] : [];
  });

  const armyOf = ({ force }: Candidate): Army | undefined => library.get('army', force.armyId ?? '');
  const read = useArmiesRead(() => sides.map(armyOf));

  /** A pick is kept as it then stands, so its army must be read first. */
  async function pick(side: number, candidate: Candidate): Promise<void> {
    const army = armyOf(candidate);
    if (!army || isRead(army, library)) return void (picks[side] = candidate);
    await readArmies(library, [army]);
    picks[side] = candidates.find(({ key }) => key === candidate.key);
  }

  const houseRules = $derived(library.all('houseRules').filter((each) => each.ruleSet === rules.id));
  /** Until the player picks, those of the first side. */
  let pickedHouseRules = $state<string | null | undefined>(
    untrack(() => query.get('houseRules') ?? undefined),
  );
  const agreed = $derived(
    houseRules.find(
      ({ id }) => id === (pickedHouseRules === undefined ? sides[0]?.houseRulesId : pickedHouseRules),
    ),
  );
  const options = $derived(
    optionsFor(staging.picked, rules, optionsUnder(rules, library, agreed?.id ?? null)),
  );
  const scenarioFields = $derived(rules.game.scenario?.(options) ?? []);
  let scenario: JsonObject = $state.raw({});
  const missions = $derived(missionsIn(library));
  let missionId = $state('');
  const judged = $derived(!!staging.picked?.objectives.length);
  const mission = $derived(judged ? undefined : missions.find(({ id }) => id === missionId));

  const setup: Setup = $derived({
    options,
    houseRules: agreed?.name ?? null,
    houseRulesId: agreed?.id,
    sides: sides.map(({ force }, side) => ({ ...force, name: force.name.trim() || LABELS[side]! })),
    scenario: { ...withInitials(scenarioFields, scenario), ...staging.terms },
    ...(mission && {
      sheet: { mission: missionSchema.parse(mission), seats: [{}, {}], minutes: 0, minutesEach: 0 },
    }),
  });
  const ready = $derived(
    sides.length > 0 &&
      sides.every(({ force }) => force.units.some(({ members }) => members.some(({ count }) => count > 0))),
  );
  const warnings = $derived(ready && read.done ? setupWarnings(rules, setup, staging.picked) : []);
  const { views } = useGames();
  const virtual = untrack(() => views[rules.id]?.virtual?.setup());
  let added: JsonObject = $state.raw({});
  let starting = $state(false);
  const isEdited = (pick?: Candidate): boolean =>
    !!pick && !same(pick.force, candidates.find(({ key }) => key === pick.key)?.force);
  useUnfinished(() => !starting && (Object.keys(scenario).length > 0 || picks.some(isEdited)));

  async function start(): Promise<void> {
    if (!ready || starting) return;
    starting = true;
    const go = goLater();
    // A quick key can come before the table's choices have loaded.
    if (virtual) await virtual.then(tick);
    if (!read.done) await readArmies(library, sides.map(armyOf));
    const seed = /^\d{1,15}$/.test(query.get('seed') ?? '') ? Number(query.get('seed')) : undefined;
    const scenario = { ...setup.scenario, ...added };
    starting = await startGame(rules, { ...setup, scenario }, library, { seed, campaign, go });
  }

  useKeys('Setting up', () => [{ keys: 'mod+Enter', does: 'Start the game', run: start }]);
</script>

{#snippet form(choices?: Snippet)}
  <SetupFrame {ready} onstart={start}>
    {#if campaign && ledger}<Muster {campaign} {ledger} {rules} sides={setup.sides} />{/if}
    <ScenarioRow
      {rules}
      picked={staging.picked}
      onpick={(picked) => ((staging.picked = picked), (picks = []))}
    />
    {@render choices?.()}
    <div class="sides">
      {#each sides as picked, side (side)}
        <SidePicker
          label={LABELS[side]!}
          {rules}
          {options}
          {candidates}
          {picked}
          onpick={(candidate) => pick(side, candidate)}
        />
      {/each}
    </div>
    {#if rules.army.shape !== 'stable' && !judged}
      <label class="row">
        <strong>Score sheet</strong>
        <select bind:value={missionId}>
          <option value="">None</option>
          {#each missions as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
        </select>
        {#if mission}<span class="hint">Whoever leads on it when the game ends wins.</span>{/if}
      </label>
    {/if}
    {#if !ready}<Notice>Each side needs at least one {rules.nouns.profile[0]}.</Notice>{/if}
    {#each warnings as warning, index (index)}<Notice>{warning}</Notice>{/each}
    {#snippet foot()}
      {#if rules.options.length > 0}
        <label class="row">
          <strong>House rules</strong>
          <HouseRulesPicker
            ruleSet={rules.id}
            value={agreed?.id ?? null}
            onchange={(id) => (pickedHouseRules = id)}
          />
        </label>
      {/if}
      <Button
        icon={BookOpen}
        label="Read or change these rules"
        href={rulesLink(rules.id, { house: agreed?.id ?? null })}
      />
      {#each scenarioFields.filter(({ id }) => !staging.picked || !SETTLED.includes(id)) as field (field.id)}
        <div class={field.type} title={field.meaning}>
          <FieldEditor
            field={{ ...field, meaning: undefined }}
            value={scenario[field.id]}
            onchange={(value) => (scenario = { ...scenario, [field.id]: value })}
          />
        </div>
      {/each}
    {/snippet}
  </SetupFrame>
{/snippet}

{#if sides.length === 0}
  <EmptyState
    icon={Swords}
    title="No {rules.nouns.profile[1]} yet"
    text="Start with some that are ready to play, or build your own."
  >
    <SampleOffer {rules} />
  </EmptyState>
{:else if virtual}
  {#await virtual}<div aria-busy="true"></div>{:then { default: Virtual }}
    <Virtual {rules} {setup} {query} {form} bind:added onstart={start} />
  {/await}
{:else}
  {@render form()}
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    align-items: start;
    gap: var(--space-5);
  }

  .text {
    flex: 1 1 14rem;
  }
</style>
