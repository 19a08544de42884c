<script lang="ts">
  import type { Choice } from '#shared/base/fields';

  interface Props {
    labelId: string;
    choices: readonly Choice[];
    value: string[];
    onchange: (ids: string[]) => void;
  }

  let { labelId, choices, value, onchange }: Props = $props();
  const id = $props.id();

  // A value that the rules no longer offer stays in view, so that it can be taken off.
  const offered = $derived<Choice[]>([
    ...choices,
    ...[...new Set(value)]
      .filter((held) => !choices.some((choice) => choice.id === held))
      .map((held) => ({ id: held, label: held, meaning: 'Not in these rules.' })),
  ]);

  function toggle(choice: string, on: boolean): void {
    onchange(on ? [...value, choice] : value.filter((held) => held !== choice));
  }
</script>

<div role="group" aria-labelledby={labelId}>
  {#each offered as choice, index (choice.id)}
    <label>
      <input
        type="checkbox"
        aria-label={choice.label}
        aria-describedby={choice.meaning ? `${id}-${index}` : undefined}
        checked={value.includes(choice.id)}
        onchange={(event) => toggle(choice.id, event.currentTarget.checked)}
      />
      <span>
        <strong>{choice.label}</strong>
        {#if choice.meaning}<span id="{id}-{index}" class="hint">{choice.meaning}</span>{/if}
      </span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: 0.125rem var(--space-1);
  }

  label {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    line-height: 1.15;
    cursor: pointer;
  }

  label:hover {
    background: var(--paper-sunk);
  }

  label:has(:checked) {
    background: var(--accent-wash);
  }

  input {
    margin-top: 0.0625rem;
  }

  strong {
    margin-right: 0.15em;
  }
</style>
