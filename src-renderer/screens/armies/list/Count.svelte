<!-- @component A stepper that stops at an option's limits. A number beyond them can be typed, and is marked. -->
<script lang="ts">
  import { LIMITS } from '#shared/files/limits';
  import FieldEditor from '../../../ui/FieldEditor.svelte';

  interface Props {
    name: string;
    count: number;
    min: number;
    max?: number;
    step?: number;
    onchange: (count: number) => void;
  }

  let { name, count, min, max = LIMITS.listAmount, step = 1, onchange }: Props = $props();
</script>

<div>
  <FieldEditor
    bare
    lenient
    field={{ id: 'count', label: name, type: 'number', initial: 0, min, max: Math.max(min, max), step }}
    value={count}
    onchange={(value) => onchange(Number(value))}
  />
</div>

<style>
  div {
    flex: none;
  }

  /* The steppers of a unit line up, whatever their limits. */
  div :global(.value) {
    min-width: 4ch !important;
  }
</style>
