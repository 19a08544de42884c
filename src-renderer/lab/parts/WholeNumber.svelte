<!-- @component A whole number under its label. One beyond a limit becomes the limit, when it is entered. -->
<script lang="ts">
  interface Props {
    label: string;
    min: number;
    max: number;
    value: number;
    onchange: (value: number) => void;
  }

  let { label, min, max, value, onchange }: Props = $props();

  function enter(input: HTMLInputElement): void {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.valueAsNumber = Math.min(Math.max(typed, min), max);
    onchange(input.valueAsNumber);
  }
</script>

<label>
  <span class="hint">{label}</span>
  <input type="number" class="figures" {min} {max} {value} onchange={(event) => enter(event.currentTarget)} />
</label>

<style>
  label {
    display: grid;
  }

  input {
    min-width: 5rem;
    height: var(--control);
    field-sizing: content;
  }
</style>
