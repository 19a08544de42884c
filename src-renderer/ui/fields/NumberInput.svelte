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
  let typing: { before: number; last: number } | null = null;
  const step = $derived(field.step ?? 1);
  const typeable = $derived(
    lenient ? { ...field, min: Math.min(field.min, 0), max: Math.max(field.max, 99) } : field,
  );

  function type(input: HTMLInputElement): void {
    const taken = accepts(typeable, input.valueAsNumber);
    unfinished = taken ? null : input.value;
    const before = typing?.last === value ? typing.before : value;
    // On the way to 500 come 5 and 50, which were not meant. So a refusal goes back to before the typing.
    typing = { before, last: taken ? input.valueAsNumber : before };
    if (typing.last !== value) onchange(typing.last);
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
  <span class="value" style:min-width="{Math.max(2, String(field.max).length) + 2}ch">
    <input
      {id}
      type="number"
      class={['figures', { suffixed: field.suffix }]}
      min={field.min}
      max={field.max}
      {step}
      value={unfinished ?? value}
      aria-invalid={!!unfinished || !accepts(field, value)}
      aria-describedby={unfinished ? `${id}-fault` : undefined}
      oninput={(event) => type(event.currentTarget)}
      onfocus={(event) => event.currentTarget.select()}
      onblur={() => (unfinished = typing = null)}
    />
    {#if field.suffix}{field.suffix}{/if}
  </span>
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
    background: var(--paper-sunk);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  button:enabled:hover {
    background: var(--accent-wash);
  }

  input {
    padding: 0;
    min-width: 1ch;
    border: 0;
    outline: none;
    background: none;
    text-align: center;
    appearance: textfield;
    field-sizing: content;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }

  .value {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 var(--space-1);
    font-size: var(--text-lg);
    font-weight: 700;
  }

  input:not(.suffixed) {
    flex: 1;
  }

  .stepper:has(input:focus-visible) {
    outline: 0.125rem solid var(--accent);
  }

  .stepper:has([aria-invalid='true']) {
    border-color: var(--danger);
    background: var(--danger-wash);
  }

  p {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
