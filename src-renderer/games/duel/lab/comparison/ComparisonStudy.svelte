<!-- @component The stable under the Lab's house rules, beside the same stable under others. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { duel } from '#shared/games/duel/duel';
  import { useLibrary } from '../../../../library/library';
  import { rulesLink } from '../../../../navigation/links/rules';
  import { liveOdds } from '../../../../parts/odds/live-odds.svelte';
  import Pick from '../../../../screens/lab/parts/Pick.svelte';
  import Worked from '../../../../screens/lab/parts/Worked.svelte';
  import { rivalsOf, STANDARD } from '../../../../screens/lab/rivals';
  import Button from '../../../../ui/Button.svelte';
  import type { StudyProps } from '../studies';
  import Balances from './Balances.svelte';
  import Movers from './Movers.svelte';

  let { army, combatants, options, choices }: StudyProps = $props();
  const library = useLibrary();
  const house = $derived(library.get('houseRules', army.houseRulesId ?? ''));
  const rivals = $derived(rivalsOf(duel, options, army.houseRulesId, library));
  const rival = $derived(rivals.find(({ id }) => id === choices.get('rival')) ?? rivals[0]!);
  const labels = $derived<[string, string]>([house ? nameOf(house) : STANDARD, rival.label]);

  const first = liveOdds('table', () => ({ ruleSet: duel.id, stable: combatants, options }));
  const second = liveOdds('table', () => ({ ruleSet: duel.id, stable: combatants, options: rival.options }));
  const jobs = [first, second];
  const both = {
    get answer() {
      return first.answer && second.answer && ([first.answer, second.answer] as const);
    },
    get status() {
      return (first.answer ? second : first).status;
    },
    get progress() {
      return ((first.answer ? 1 : first.progress) + (second.answer ? 1 : second.progress)) / 2;
    },
    get problem() {
      return first.problem ?? second.problem;
    },
    cancel: () => jobs.forEach((job) => job.answer || job.cancel()),
    retry: () => jobs.forEach((job) => job.answer || job.retry()),
  };
</script>

<div class="lab-sheet">
  <div class="lab-choices">
    <div>
      <p class="hint">A, as chosen above</p>
      <p class="chosen"><bdi>{labels[0]}</bdi></p>
    </div>
    <Pick
      label="B, to compare"
      offers={rivals}
      value={rival.id}
      onchange={(id) => choices.set({ rival: id })}
    />
    <Button variant="quiet" href={rulesLink(duel.id, { house: army.houseRulesId })}>Write house rules</Button>
  </div>
  <Worked job={both} doing="Solving every pairing under both">
    {#snippet children(tables)}
      <div class="lab-columns" style:--columns="minmax(0, 5fr) minmax(0, 6fr)">
        <Balances {tables} {labels} {combatants} options={[options, rival.options]} />
        <Movers {tables} {labels} names={combatants.map(({ name }) => name)} />
      </div>
    {/snippet}
  </Worked>
</div>

<style>
  .chosen {
    font-weight: 600;
    line-height: var(--control);
  }
</style>
