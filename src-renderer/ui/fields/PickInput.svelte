<script lang="ts">
  import type { Choice } from '#shared/base/fields';

  interface Props {
    labelId: string;
    choices: readonly Choice[];
    value: string;
    compact: boolean;
    onchange: (id: string) => void;
  }

  let { labelId, choices, value, compact, onchange }: Props = $props();
  const name = $props.id();
  const chosen = $derived(choices.find((choice) => choice.id === value));
  const fitsOneRow = $derived(
    !compact && choices.length <= 5 && choices.map(({ label }) => label).join('').length <= 44,
  );
</script>

{#if fitsOneRow}
  <div role="radiogroup" aria-labelledby={labelId}>
    {#each choices as choice (choice.id)}
      <label title={choice.meaning}>
        <input type="radio" {name} checked={choice.id === value} onchange={() => onchange(choice.id)} />
        {choice.label}
      </label>
    {/each}
  </div>
{:else}
  <select aria-labelledby={labelId} {value} onchange={(event) => onchange(event.currentTarget.value)}>
    {#if !chosen}<option {value}>{value}</option>{/if}
    {#each choices as choice (choice.id)}<option value={choice.id}>{choice.label}</option>{/each}
  </select>
{/if}
{#if chosen?.meaning}<p class="hint">{chosen.meaning}</p>{/if}

<style>
  div,
  select {
    justify-self: start;
  }

  div {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.125rem;
    padding: 0.125rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  label {
    position: relative;
    padding: 0.1875rem var(--space-3);
    border-radius: 0.125rem;
    font-weight: 600;
  }

  label:hover {
    background: var(--accent-wash);
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  input:focus-visible {
    outline-offset: 0.125rem;
  }
</style>
