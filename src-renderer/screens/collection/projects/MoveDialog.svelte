<!-- @component Moves some of a card's figures. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { moveFigures } from '#shared/collection/painting';
  import { STAGES, type Stage } from '#shared/collection/stages';
  import type { Line } from '#shared/projects/board';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { today } from '../../../ui/calendar';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import ChangeDialog from '../dialogs/ChangeDialog.svelte';
  import Labelled from '../Labelled.svelte';
  import { pickedDay } from '../typed';

  interface Props {
    line: Line;
    from: Stage;
    to?: Stage;
    onclose: () => void;
    children: Snippet;
  }

  let { line, from, to, onclose, children }: Props = $props();
  const library = useLibrary();
  const stages = $derived(library.setting(STAGES));
  const entry = $derived(line.entry!);
  const step = $state(untrack(() => ({ count: line.counts[from.id]!, to: (to ?? from).id, on: today() })));

  const change = (): Change =>
    moveFigures(
      entry,
      { ...step, from: from.id, on: pickedDay(step.on, 'the day on which they moved') },
      stages,
    );
</script>

<ChangeDialog title="Move {line.name} from {from.name}" verb="Move them" {change} {onclose}>
  <div class="row">
    <Labelled label="How many, of {line.counts[from.id]}" grow>
      <NumberField
        min={1}
        max={line.counts[from.id]}
        value={step.count}
        onchange={(count) => (step.count = count)}
      />
    </Labelled>
    <Labelled label="To" grow>
      <select bind:value={step.to}>
        {#each stages.filter(({ id }) => id !== from.id) as { id, name } (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
    </Labelled>
    <Labelled label="On" grow><input type="date" bind:value={step.on} /></Labelled>
  </div>
  {@render children()}
</ChangeDialog>
