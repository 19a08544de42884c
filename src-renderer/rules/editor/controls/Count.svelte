<!-- @component A number, narrow enough for several in a row. -->
<script lang="ts">
  import { MOST } from '#shared/rules/home-made/definition';
  import type { Place } from '../editing';

  interface Props {
    label: string;
    of: Pick<Place<number>, 'value' | 'set'>;
    min?: number;
    max?: number;
    fractions?: boolean;
  }

  let { label, of, min = -MOST.number, max = MOST.number, fractions = false }: Props = $props();
  const id = $props.id();
  /** What has been typed but is not yet a value that can be kept. */
  let unfinished = $state<string | null>(null);

  function type({ value, valueAsNumber: number }: HTMLInputElement): void {
    const taken = number >= min && number <= max && (fractions || Number.isInteger(number));
    unfinished = taken ? null : value;
    if (taken) of.set(number || 0, `Change ${label}`, true);
  }
</script>

<div class="control count">
  <label for={id}>{label}</label>
  <input
    {id}
    type="number"
    class="figures"
    {min}
    {max}
    step={fractions ? 'any' : 1}
    value={unfinished ?? of.value}
    aria-invalid={Boolean(unfinished)}
    oninput={(event) => type(event.currentTarget)}
    onfocus={(event) => event.currentTarget.select()}
    onblur={() => (unfinished = null)}
  />
  {#if unfinished}<p class="mistake" role="alert">
      A {fractions ? '' : 'whole'} number, {min} to {max}.
    </p>{/if}
</div>
