<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { accepts, describeAccepted, type Field } from '#shared/fields';

  interface Props {
    id: string;
    field: Extract<Field, { type: 'number' }>;
    value: number;
    lenient: boolean;
    onchange: (value: number) => void;
  }

  let { id, field, value, lenient, onchange }: Props = $props();

  /** What has been typed but is not yet a value that the field takes. */
  let unfinished = $state<string | null>(null);
  const step = $derived(field.step ?? 1);
  const typeable = $derived(
    lenient ? { ...field, min: Math.min(field.min, 0), max: Math.max(field.max, 99) } : field,
  );

  function type(input: HTMLInputElement): void {
    const taken = accepts(typeable, input.valueAsNumber);
    unfinished = taken ? null : input.value;
    if (taken) onchange(input.valueAsNumber);
  }

  function nudge(by: number): void {
    onchange(Math.min(field.max, Math.max(field.min, Number((value + by).toFixed(9)))));
  }
</script>

<div class="stepper">
  <button
    type="button"
    tabindex="-1"
    aria-label="Lower {field.label}"
    disabled={value <= field.min}
    onclick={() => nudge(-step)}
  >
    <Minus aria-hidden="true" />
  </button>
  <input
    {id}
    type="number"
    class="figures"
    min={field.min}
    max={field.max}
    {step}
    value={unfinished ?? value}
    style:width="{Math.max(2, String(field.max).length + (field.step ? 2 : 0)) + 1.5}ch"
    aria-invalid={!!unfinished || !accepts(field, value)}
    aria-describedby={unfinished ? `${id}-fault` : undefined}
    oninput={(event) => type(event.currentTarget)}
    onfocus={(event) => event.currentTarget.select()}
    onblur={() => (unfinished = null)}
  />
  {#if field.suffix}<span class="suffix">{field.suffix}</span>{/if}
  <button
    type="button"
    tabindex="-1"
    aria-label="Raise {field.label}"
    disabled={value >= field.max}
    onclick={() => nudge(step)}
  >
    <Plus aria-hidden="true" />
  </button>
</div>
{#if unfinished}<p id="{id}-fault" role="alert">Must be {describeAccepted(field)}.</p>{/if}

<style>
  .stepper {
    display: inline-flex;
    align-items: center;
    justify-self: start;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  button {
    width: 1.75rem;
    padding: 0;
    border: 0;
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  button:enabled:hover {
    background: var(--accent-wash);
  }

  input {
    padding: 0;
    border: 0;
    font-size: var(--text-lg);
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }

  .suffix {
    padding-right: var(--space-1);
    font-weight: 600;
  }

  p {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
