<!-- @component All that belongs to one side, and nothing of the other's. -->
<script lang="ts">
  import { several } from '#shared/rules/wording';
  import { forceOf, sizeOf } from '#shared/scenarios/forces';
  import { budgetNoun } from '#shared/scenarios/papers';
  import type { Scenario } from '#shared/scenarios/scenario';
  import { useEditing } from './editing';
  import { sideFields } from './fields';
  import Fields from './Fields.svelte';
  import Parts from './Parts.svelte';
  import Units from './Units.svelte';

  let { side }: { side: number } = $props();
  const editing = useEditing();
  const { scenario, rules, options } = $derived(editing);
  const own = $derived(scenario.sides[side]!);
  const { size, noun } = $derived(sizeOf(forceOf(scenario, side, rules, options), rules, options));

  function set(changes: Partial<typeof own>, key?: string): void {
    const sides = scenario.sides.with(side, { ...own, ...changes }) as Scenario['sides'];
    editing.change({ sides }, key && `${side} ${key}`);
  }
</script>

<Fields fields={sideFields(budgetNoun(scenario, side, rules, options))} values={own} onchange={set} />
<label class="row">
  <strong>Colour</strong>
  <input type="color" value={own.colour} onchange={(event) => set({ colour: event.currentTarget.value })} />
</label>
<h2 class="caps">{own.budget > 0 ? 'A sample force' : 'Force'}, {several(size, noun)}</h2>
<p class="hint">
  With a budget of 0 this is the side’s force. With more, its player may bring any army of that size.
</p>
<Units units={own.units} onchange={(units, traits) => set({ units, ...(traits && { traits }) })} />
<h2 class="caps">Reinforcements</h2>
<Parts list="arrivals" {side} />
