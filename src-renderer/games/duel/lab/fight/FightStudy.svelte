<!-- @component One pairing: who wins, after how long, and with how much to spare. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Swords from '@lucide/svelte/icons/swords';
  import { fightLink } from '../../../../navigation/links/armies';
  import { liveOdds } from '../../../../parts/odds/live-odds.svelte';
  import Pick from '../../../../screens/lab/parts/Pick.svelte';
  import Worked from '../../../../screens/lab/parts/Worked.svelte';
  import Button from '../../../../ui/Button.svelte';
  import Contender from '../Contender.svelte';
  import { offersOf, placeOf } from '../stable';
  import type { StudyProps } from '../studies';
  import FightCourse from './FightCourse.svelte';

  let { army, combatants, options, choices }: StudyProps = $props();
  const a = $derived(combatants[placeOf(combatants, choices.get('a')) ?? 0]!);
  const b = $derived(combatants[placeOf(combatants, choices.get('b')) ?? (a === combatants[0] ? 1 : 0)]!);
  const offers = $derived(offersOf(combatants));
  const names = $derived<[string, string]>(
    a.name === b.name ? [`${a.name} A`, `${b.name} B`] : [a.name, b.name],
  );
  const job = liveOdds('fight', () => ({ pair: [a, b] as [typeof a, typeof b], options }));
  const choose = (first: string, second: string): void => choices.set({ a: first, b: second });
</script>

<div class="lab-sheet">
  <div class="lab-columns">
    <div class="lab-choices">
      <Pick label="Combatant" {offers} value={a.unitId} onchange={(id) => choose(id, b.unitId)} />
      <Button icon={ArrowLeftRight} label="Change sides" onclick={() => choose(b.unitId, a.unitId)} />
      <Pick label="Opponent" {offers} value={b.unitId} onchange={(id) => choose(a.unitId, id)} />
      <Button icon={Swords} href={fightLink(army, a.profileId, b.profileId)}>Fight it</Button>
    </div>
    <div class="builds">
      <Contender {army} combatant={a} {options} />
      <Contender {army} combatant={b} {options} />
    </div>
  </div>
  <Worked {job} doing="Following the fight turn by turn">
    {#snippet children(course)}<FightCourse {course} {names} />{/snippet}
  </Worked>
</div>

<style>
  .builds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-3);
    min-height: 3.75rem;
  }
</style>
