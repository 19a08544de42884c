<!-- @component All that can be chosen inside one selection. -->
<script lang="ts">
  import { everyOption, hasChoices, modelsIn } from '#shared/armies/lists/controls';
  import { called } from '#shared/armies/lists/outline';
  import { remove, setAmount } from '#shared/catalogues/edits';
  import type { Selection } from '#shared/catalogues/evaluation';
  import { optionsOf } from '#shared/catalogues/options';
  import Button from '../../../ui/Button.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import { useBuilding } from './building';
  import Count from './Count.svelte';
  import Faults from './Faults.svelte';
  import Loadouts from './Loadouts.svelte';
  import OptionList from './OptionList.svelte';
  import './options.css';

  /** `whole` is for a unit, whose own problems and number no option above it shows. */
  let { selection, whole = false }: { selection: Selection; whole?: boolean } = $props();
  const building = useBuilding();
  draftsBelongTo(() => selection.id);

  const options = $derived(optionsOf(building.game, building.list, selection.id));
  /** These come first and together, so that a squad is sized in one place. */
  const squad = $derived(options.filter((one) => modelsIn([one]).length > 0));
  const models = $derived(modelsIn(squad));
  const keys = $derived(new Set(everyOption(options).map(({ key }) => key)));
  /** What the data no longer offers can only be taken away. */
  const strays = $derived(selection.selections.filter(({ entry }) => !keys.has(entry)));
  const { problems } = $derived(building.evaluation);
  const placeless = $derived(
    problems.filter(({ at, option }) => at === selection.id && (option ? !keys.has(option) : whole)),
  );

  function openIn(key: string): Selection[] {
    return selection.selections.filter(
      (one) => one.entry === key && hasChoices(building.game, building.list, one),
    );
  }

  function resize(amount: number): void {
    const { id } = selection;
    building.edit(`Change the number of ${called(selection)}`, (game, list) =>
      setAmount(game, list, id, amount),
    );
  }
</script>

{#if whole && selection.amount !== 1}
  <div class="option-line">
    <Count name={called(selection)} count={selection.amount} min={1} onchange={resize} /> in the unit
  </div>
{/if}
<OptionList {selection} options={squad} />
{#each models as { key, splits } (key)}<Loadouts named chosen={openIn(key)} {splits} />{/each}
<OptionList {selection} options={options.filter((one) => !squad.includes(one))} />
{#each strays as stray (stray.id)}
  <div>
    <Faults problems={problems.filter(({ at }) => at === stray.id)} />
    <Button
      small
      onclick={() => building.edit(`Remove ${called(stray)}`, (game, list) => remove(game, list, stray.id))}
    >
      Remove {called(stray)}
    </Button>
  </div>
{/each}
<Faults problems={placeless} />
