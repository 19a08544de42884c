<!-- @component An entry in a session's form: how many were worked on, and where they got to. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { nameOf } from '#shared/base/names';
  import { quantityOf, type Entry, type Move } from '#shared/collection/entry';
  import { STAGES } from '#shared/collection/stages';
  import type { Stint } from '#shared/projects/sessions';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { movesInWords } from './moved';

  interface Props {
    stint: Stint;
    entry: Entry;
    /** What the session has moved already. */
    moved: Move[];
    /** Null takes it out. */
    onchange: (stint: Stint | null) => void;
  }

  let { stint, entry, moved, onchange }: Props = $props();
  const library = useLibrary();
  const stages = $derived(library.setting(STAGES));
  const name = $derived(nameOf(entry));
  const steps = $derived(
    stages.flatMap((from, at) =>
      stages.slice(entry.counts[from.id] ? at + 1 : stages.length).map((to) => ({
        value: `${from.id} ${to.id}`,
        label: `${from.name} (${entry.counts[from.id]}) → ${to.name}`,
        step: { from: from.id, to: to.id },
      })),
    ),
  );

  function choose(value: string): void {
    const step = steps.find((each) => each.value === value)?.step;
    onchange({
      ...stint,
      step,
      figures: step ? Math.min(Math.ceil(stint.figures), entry.counts[step.from]!) : stint.figures,
    });
  }
</script>

<div>
  <span class="count">
    <NumberField
      aria-label="How many of {name}"
      size={3}
      min={1}
      max={Math.max(1, quantityOf(entry))}
      value={Math.ceil(stint.figures)}
      onchange={(figures) => onchange({ ...stint, figures })}
    />
  </span>
  <p>
    <bdi>{name}</bdi>
    {#if moved.length > 0}<span class="hint">Moved {movesInWords(moved, stages)}</span>{/if}
  </p>
  <select
    aria-label="Move {name} on"
    value={stint.step ? `${stint.step.from} ${stint.step.to}` : ''}
    onchange={(event) => choose(event.currentTarget.value)}
  >
    <option value="">{moved.length > 0 ? 'No further' : 'Still at the same stage'}</option>
    {#each steps as { value, label } (value)}<option {value}>{label}</option>{/each}
  </select>
  <Button variant="quiet" icon={X} label="Remove {name}" onclick={() => onchange(null)} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }

  p,
  .count {
    display: grid;
    justify-items: start;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
