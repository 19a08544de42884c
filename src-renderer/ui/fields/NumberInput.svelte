<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Field } from '#shared/base/fields';
  import Centimetres from './Centimetres.svelte';
  import NumberField from './NumberField.svelte';

  interface Props {
    id: string;
    field: Extract<Field, { type: 'number' }>;
    value: number;
    lenient: boolean;
    live: boolean;
    onchange: (value: number) => void;
  }

  let { field, value, ...rest }: Props = $props();
  const { label, min, max, step, suffix } = $derived(field);
</script>

<NumberField {...rest} {value} {min} {max} {step} {suffix} class={{ suffixed: suffix }}>
  {#snippet frame(box, nudge)}
    <div class="stepper" data-repeats>
      <button
        type="button"
        tabindex="-1"
        aria-label="Lower {label}"
        disabled={value <= min}
        onclick={() => nudge(-1)}
      >
        <Minus aria-hidden="true" />
      </button>
      <span class="value" style:min-width="{Math.max(2, String(max).length) + 2}ch">
        {@render box()}
        {#if suffix}{suffix}{/if}<Centimetres {value} {suffix} />
      </span>
      <button
        type="button"
        tabindex="-1"
        aria-label="Raise {label}"
        disabled={value >= max}
        onclick={() => nudge(1)}
      >
        <Plus aria-hidden="true" />
      </button>
    </div>
  {/snippet}
</NumberField>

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

  .value :global(input) {
    max-width: 8ch;
    padding: 0;
    min-width: 1ch;
    border: 0;
    outline: none;
    background: none;
    text-align: center;
    field-sizing: content;
  }

  .value {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0 var(--space-1);
    font-size: var(--text-lg);
    font-weight: 700;
  }

  .value :global(input:not(.suffixed)) {
    flex: 1;
  }

  .stepper:has(:global(input:focus-visible)) {
    outline: 0.125rem solid var(--accent);
  }

  .stepper:has(:global([aria-invalid='true'])) {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
</style>
