<!-- @component Describes a mix or a paint that the list lacks, or changes a paint of the rack. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { InputError } from '#shared/base/input-error';
  import { FINISH_LABELS, finishOf } from '#shared/paints/finish';
  import { addOwnPaint, describePaint } from '#shared/paints/rack';
  import { FINISHES, type Swatch } from '#shared/paints/records';
  import { swatchOf } from '#shared/paints/swatch';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import InputFault from '../InputFault.svelte';
  import ColourField from './ColourField.svelte';

  interface Props {
    old?: Swatch;
    /** What a new one starts as. */
    start?: Partial<Swatch>;
    onsaved: (paint: Swatch) => void;
    onclose: () => void;
  }

  let { old, start, onsaved, onclose }: Props = $props();
  const library = useLibrary();
  const draft = $state(
    untrack(() => swatchOf(old ?? { name: '', brand: '', range: '', code: '', colour: null, ...start })),
  );
  let fault = $state<string | null>(null);

  function save(): void {
    const paint = swatchOf(draft);
    for (const field of ['name', 'brand', 'range', 'code'] as const) paint[field] = paint[field].trim();
    try {
      void library.apply(old ? describePaint(old, paint, library) : addOwnPaint(paint, library));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
      return;
    }
    onsaved(paint);
    onclose();
  }
</script>

<Dialog title={old ? 'Name and colour' : 'Your own paint or mix'} {onclose} onsubmit={save}>
  <label><strong>Name</strong><input dir="auto" bind:value={draft.name} /></label>
  <div class="origin">
    <label><strong>Brand</strong><input dir="auto" bind:value={draft.brand} /></label>
    <label><strong>Range</strong><input dir="auto" bind:value={draft.range} /></label>
    <label><strong>Code</strong><input dir="auto" bind:value={draft.code} /></label>
  </div>
  <ColourField colour={draft.colour} onchange={(colour) => (draft.colour = colour)} />
  <label>
    <strong>Kind of paint</strong>
    <select bind:value={() => finishOf(swatchOf(draft)), (finish) => (draft.finish = finish)}>
      {#each FINISHES as finish (finish)}<option value={finish}>{FINISH_LABELS[finish]}</option>{/each}
    </select>
  </label>
  {#if old}<p class="hint">Every recipe that uses it changes too.</p>{/if}
  <InputFault {fault} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">{old ? 'Done' : 'Add it'}</Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .origin {
    display: grid;
    grid-template-columns: 3fr 3fr 2fr;
    gap: var(--space-2);
  }
</style>
