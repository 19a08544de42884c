<!-- @component What each special rule, stat and class adds to the chance of a win, beside its price. -->
<script lang="ts">
  import { studiedOf, type Worth } from '#shared/games/duel/studies/worth';
  import { liveOdds } from '../../../../parts/odds/live-odds.svelte';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import Worked from '../../../../screens/lab/parts/Worked.svelte';
  import { shift } from '../../../../screens/lab/words';
  import type { StudyProps } from '../studies';
  import WorthTable from './WorthTable.svelte';

  let { combatants, options }: StudyProps = $props();
  const studied = $derived(studiedOf(combatants));
  const names = $derived(studied.map(({ name }) => name));
  const job = liveOdds('worth', () => ({ stable: studied, options }));
</script>

<Worked {job} doing="Rebuilding each combatant with and without everything">
  {#snippet children({ point, worths })}
    {#snippet table(kind: Worth['kind'], title: string, heading: string)}
      <WorthTable {title} {heading} worths={worths.filter((each) => each.kind === kind)} {point} {names} />
    {/snippet}
    <div class="lab-sheet lab-columns">
      {@render table('rule', 'Special rules', 'Rule')}
      <div class="stack">
        {@render table('stat', 'A point of each stat', 'Stat')}
        {@render table('class', 'Classes', 'Class')}
        <Method>
          <p>
            Each of {studied.length < combatants.length
              ? `${studied.length} combatants, taken evenly from the ${combatants.length},`
              : `the ${studied.length} combatants`}
            fights all the others, with a thing and without it, whatever the budget. <strong>Gain</strong> is the
            mean rise in its chance of a win, in percentage points. A class is measured against the mean of the
            three.
          </p>
          <p>
            <strong>Worth</strong> is the gain in build points. A point spent on a stat gains {shift(point)} on
            average, and the upright mark on a bar is the gain that its price would buy at that rate. Another stable
            gives other figures.
          </p>
        </Method>
      </div>
    </div>
  {/snippet}
</Worked>
