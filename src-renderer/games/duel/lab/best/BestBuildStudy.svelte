<script lang="ts">
  import { reinforce } from '#shared/armies/edits';
  import { counted } from '#shared/base/counted';
  import { freeName, nameOf } from '#shared/base/names';
  import type { CsvRows } from '#shared/files/sheets/write-csv';
  import { isClass } from '#shared/games/duel/classes';
  import { duel } from '#shared/games/duel/duel';
  import type { Duellist } from '#shared/games/duel/solver/pairings';
  import { SPECIAL_RULE_IDS, type SpecialRule } from '#shared/games/duel/special-rules';
  import { isBuild, statsOf } from '#shared/games/duel/studies/best/build';
  import type { Scored } from '#shared/games/duel/studies/best/leaders';
  import { DEFAULT_TOP, type Findings } from '#shared/games/duel/studies/best/search';
  import type { Pins } from '#shared/games/duel/studies/best/space';
  import { describeProof, describeSearch, named } from '#shared/games/duel/studies/best/words';
  import { stableOf } from '#shared/rules/one-on-one';
  import { useLibrary } from '../../../../library/library';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import Button from '../../../../ui/Button.svelte';
  import Notice from '../../../../ui/Notice.svelte';
  import Progress from '../../../../ui/Progress.svelte';
  import { useToasts } from '../../../../ui/toasts.svelte';
  import type { StudyProps } from '../studies';
  import Leaders from './Leaders.svelte';
  import { liveSearch } from './live-search.svelte';
  import PinsEditor from './PinsEditor.svelte';

  let { army, combatants, options, choices }: StudyProps = $props();
  const library = useLibrary();
  const toasts = useToasts();

  const pins = $derived.by((): Pins => {
    const rulesIn = (key: string): SpecialRule[] =>
      SPECIAL_RULE_IDS.filter((rule) => choices.get(key)?.split(',').includes(rule));
    const classId = choices.get('class') ?? '';
    return { class: isClass(classId) ? classId : null, with: rulesIn('with'), without: rulesIn('without') };
  });

  /** The stable as it was before a build was added, so that the list stays while others are added from it. */
  let held = $state.raw<Duellist[] | null>(null);
  const present = $derived(combatants.map(({ name, stats }) => ({ name, stats })));
  const stable = $derived(held ?? present);
  const search = liveSearch(() => ({ stable, options, pins, top: DEFAULT_TOP }));

  function setPins(pins: Pins): void {
    choices.set({ class: pins.class, with: pins.with.join() || null, without: pins.without.join() || null });
  }

  function add({ build }: Scored): void {
    const name = freeName('Challenger', combatants);
    const units = stableOf([{ name, stats: statsOf(build) }]);
    // The army that a study is given has the Lab's house rules in place of its own.
    const change = reinforce(library.get('army', army.id)!, { ...duel.samples[0]!, units }, library);
    held = stable;
    void library.apply({ ...change, label: `Add ${name}` });
    toasts.say(`Added ${name} to ${nameOf(army)}.`);
  }

  const rowsOf = ({ leaders, complete }: Findings): CsvRows => [
    ['Name', 'SP', 'AT', 'DF', 'HL', 'Class', 'Rules', 'Win', 'Proved'],
    ...leaders.map(named).map((build, index) => {
      const stats = [build.speed, build.attack, build.defence, build.health];
      return [
        `Build ${index + 1}`,
        ...stats,
        build.class,
        build.rules.join(', '),
        build.win,
        complete ? 'yes' : 'no',
      ];
    }),
  ];
</script>

<div class="best">
  <div class="pins"><PinsEditor {pins} onchange={setPins} /></div>
  <div class="findings stack">
    {const findings = $derived(search.findings)}
    <div class="state row">
      <strong role="status">
        {#if findings && (findings.complete || !search.running)}{describeProof(findings)}{/if}
      </strong>
      {#if search.problem}
        <Notice tone="problem">{search.problem}</Notice>
      {:else if !findings?.complete}
        {#if search.running}
          <div class="progress">
            <Progress
              label={findings?.settled ? 'Checking every build' : 'Trying promising builds'}
              fraction={findings?.settled ? findings.settled / findings.builds : undefined}
            />
          </div>
        {/if}
        <Button small onclick={search.running ? search.cancel : search.resume}>
          {search.running ? 'Cancel' : 'Go on searching'}
        </Button>
      {/if}
      {#if JSON.stringify(stable) !== JSON.stringify(present)}
        <span class="changed row">
          <span class="hint">The stable has changed since.</span>
          <Button small onclick={() => (held = null)}>Search again</Button>
        </span>
      {/if}
    </div>
    {#if findings}
      <Exhibit
        title={findings.complete ? 'The best builds' : 'The best so far'}
        subject={nameOf(army)}
        csv={() => rowsOf(findings)}
      >
        <Leaders
          leaders={findings.leaders}
          holderOf={({ build }) => combatants.find(({ stats }) => isBuild(stats, build))?.name}
          onadd={add}
        />
      </Exhibit>
      <Method>
        <p>
          {describeSearch(findings.builds, pins)} Wins is the mean chance against the
          {counted(stable.length, duel.nouns.profile)}, from the first starting square. A build is dropped
          once its losses keep it off the list. An unfinished search goes on from where it was left.
        </p>
      </Method>
    {/if}
  </div>
</div>

<style>
  .best {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-4) var(--space-6);
    height: 100%;
    padding: var(--space-3) var(--space-1);
    overflow: auto;
  }

  .pins {
    flex: 0 0 15rem;
  }

  .findings {
    flex: 1 1 30rem;
    gap: var(--space-2);
    min-width: 0;
    max-width: 64rem;
  }

  .state {
    min-height: 1.625rem;
  }

  .progress {
    flex: 1;
    margin-left: calc(-1 * var(--space-2));
  }

  .changed {
    margin-left: auto;
  }
</style>
