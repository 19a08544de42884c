<!-- @component Keeps the order and the selection in the route. -->
<script lang="ts">
  import { readSort, writeSort } from '#shared/games/duel/studies/ranking';
  import type { Cell } from '../../../../ui/grid';
  import Solved from '../Solved.svelte';
  import { placeOf } from '../stable';
  import type { StudyProps } from '../studies';
  import Pairings from './Pairings.svelte';

  let study: StudyProps = $props();
  const { combatants, choices } = $derived(study);
  const order = $derived(choices.get('order'));
  const sort = $derived(readSort(order, combatants.length));
  const a = $derived(placeOf(combatants, choices.get('a')));
  const b = $derived(placeOf(combatants, choices.get('b')));
  let pair = $derived<Cell | null>(a === undefined || b === undefined ? null : [a, b]);

  function selection(): Record<string, string> {
    const [first, second] = (pair ?? []).map((place) => combatants[place]);
    return first && second ? { a: first.unitId, b: second.unitId } : {};
  }

  // A browser refuses changes of address as quick as those of a key held down, so the route follows at a pause.
  $effect(() => {
    const chosen = selection();
    const timer = setTimeout(() => Object.keys(chosen).length > 0 && choices.set(chosen), 80);
    return () => clearTimeout(timer);
  });
</script>

<Solved {...study}>
  {#snippet children(solved)}
    <Pairings
      {solved}
      bind:sort={() => sort, (next) => choices.set({ ...selection(), order: writeSort(next) })}
      bind:pair
    />
  {/snippet}
</Solved>
