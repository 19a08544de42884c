<!-- @component Each unit of an army against each target, as a heat map. A cell opens its attack. -->
<script lang="ts">
  import type { Situation } from '#shared/attacks/plan';
  import type { Side } from '#shared/attacks/sides';
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import HeatTable from '../../ui/charts/HeatTable.svelte';
  import CsvButton from '../../ui/CsvButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { liveOdds } from '../odds/live-odds.svelte';
  import Attack from './Attack.svelte';
  import Choose from './Choose.svelte';
  import { chooseSituation, type Encounter } from './encounter.svelte';
  import Facts from './Facts.svelte';
  import { figureIn, measureOf, MEASURES } from './measures';
  import Phase from './Phase.svelte';
  import Sources from './Sources.svelte';

  let { encounter, fixed = false }: { encounter: Encounter; fixed?: boolean } = $props();
  const { attacking, attackers, targets, situation, choices } = $derived(encounter);
  const measure = $derived(measureOf(choices.get('measure')));
  const job = liveOdds('matchups', () => ({
    game: attacking.game.id,
    attackers,
    targets,
    situation,
    given: attacking.given,
  }));
  let open = $state.raw<{ attacker: Side; target: Side; situation: Situation } | null>(null);

  const sizeOf = ({ groups }: Side): string =>
    counted(
      groups.reduce((sum, { left }) => sum + left, 0),
      ['model', 'models'],
    );
</script>

<div class="choices">
  <Sources {encounter} {fixed} />
  <Choose
    label="Show"
    choices={MEASURES}
    value={measure.id}
    onchange={(id) => choices.set({ measure: id })}
  />
  <Phase melee={situation.melee} onchange={(melee) => chooseSituation(choices, { ...situation, melee })} />
</div>
{#if attackers.length === 0 || targets.length === 0}
  <Notice>
    {attackers.length === 0 ? 'This army' : 'The army that it is against'} has no units with datasheets yet. Add
    some, or choose another.
  </Notice>
{:else if job.latest}
  <!-- The last answer stays up, under its own names, while the next is worked out. -->
  {const { ask, answer } = $derived(job.latest)}
  {const rows = $derived(
    answer.rows.map((row, at) => row.map((cell) => figureIn(measure, cell, ask.attackers[at]!.points))),
  )}
  <Facts
    fields={attacking.rules.facts.filter(({ id }) => answer.asks.includes(id))}
    facts={situation.facts}
    onchange={(facts) => chooseSituation(choices, { ...situation, facts })}
  />
  <section aria-label={measure.label} aria-busy={!job.answer}>
    <header class="row">
      <h2 class="caps">{measure.label}</h2>
      <span class="hint">
        Exact. Click a number for its working, and for the abilities that are not applied.
      </span>
      <CsvButton
        name="{measure.label}, {encounter.subject}"
        rows={() => [
          ['Attacker', ...ask.targets.map(({ name }) => name)],
          ...rows.map((row, at) => [ask.attackers[at]!.name, ...row.map((figure) => figure ?? '')]),
        ]}
      />
    </header>
    <HeatTable
      attackers={ask.attackers.map(({ name, points }) => ({
        name,
        detail: points > 0 ? `${showNumber(points)} pts` : '',
      }))}
      targets={ask.targets.map((side) => ({ name: side.name, detail: sizeOf(side) }))}
      {rows}
      show={(figure) => measure.show(figure)}
      onpick={(row, column) =>
        job.answer && (open = { attacker: attackers[row]!, target: targets[column]!, situation })}
    />
  </section>
{:else if job.problem}
  <Notice tone="problem">{job.problem}</Notice>
{:else}
  <Progress label="Counting every roll" />
{/if}
{#if open}
  <div class="opened">
    <Dialog wide title="{open.attacker.name} against {open.target.name}" onclose={() => (open = null)}>
      <Attack {attacking} {...open} onchange={(situation) => (open = { ...open!, situation })} />
    </Dialog>
  </div>
{/if}

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-4);
  }

  section {
    min-width: 0;
  }

  section[aria-busy='true'] {
    opacity: 0.6;
    transition: opacity 0s 0.3s;
  }

  header > :global(:last-child) {
    margin-left: auto;
  }

  .opened {
    --dialog-width: 68rem;
    display: contents;
  }
</style>
