<!-- @component A number, narrow enough for several in a row. -->
<script lang="ts">
  import { MOST } from '#shared/games/home-made/definition';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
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
</script>

<div class="control count">
  <label for={id}>{label}</label>
  <NumberField
    {id}
    {min}
    {max}
    step={fractions ? 'any' : 1}
    value={of.value}
    onchange={(number) => of.set(number, `Change ${label}`, true)}
  />
</div>
