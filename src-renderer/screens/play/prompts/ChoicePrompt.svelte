<script lang="ts">
  import type { ChoicePrompt, Option } from '#shared/engine/prompts';
  import { keysOf } from '#shared/tracker/option-keys';
  import { startingOption } from '#shared/tracker/remembered';
  import KeyCap from '../../../ui/KeyCap.svelte';
  import { useKeys } from '../../../ui/keys';
  import { indexAfterKey } from '../../../ui/roving';
  import { useGame } from '../open-game.svelte';
  import { takeFocus } from './take-focus';

  let { prompt }: { prompt: ChoicePrompt } = $props();
  const game = useGame();
  const keys = $derived(keysOf(prompt.options));
  const labels = $derived(prompt.options.map((option) => game.words.option(prompt, option)));
  const isLong = (label: string): boolean => label.length > 24;
  const twoColumns = $derived(labels.length > (labels.some(isLong) ? 10 : 6));
  const offered = $derived(startingOption(prompt, game.passages));
  const buttons: HTMLElement[] = $state([]);

  const pick = ({ id }: Option): void => void game.act({ type: 'answer', answer: { type: 'option', id } });

  function move(event: KeyboardEvent, from: number): void {
    const to = indexAfterKey(event.key, from, prompt.options.length);
    if (to === null) return;
    event.preventDefault();
    buttons[to]?.focus();
  }

  useKeys('At a choice', () => [
    ...prompt.options.flatMap((option, index) =>
      keys[index] ? [{ keys: keys[index], does: labels[index]!, run: () => pick(option) }] : [],
    ),
    {
      keys: ['Space', 'Enter'],
      does: 'Take the option that is lit',
      run: () => pick(prompt.options[offered]!),
    },
  ]);
</script>

<div role="group" aria-label="Options" class={{ twoColumns }}>
  {#each prompt.options as option, index (option.id)}
    <button
      type="button"
      bind:this={buttons[index]}
      class={{ wide: !option.unit && isLong(labels[index]!) }}
      tabindex={index === offered ? 0 : -1}
      aria-keyshortcuts={keys[index]}
      onclick={() => pick(option)}
      onkeydown={(event) => move(event, index)}
      {@attach index === offered && takeFocus}
    >
      <span class="key" aria-hidden="true">
        {#if keys[index]}<KeyCap keys={keys[index]} />{/if}
      </span>
      <span>{labels[index]}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 0.1875rem;
  }

  .twoColumns {
    grid-template-columns: 1fr 1fr;
  }

  .wide {
    grid-column: 1 / -1;
  }

  button {
    justify-content: start;
    min-height: 1.875rem;
    padding: 0 var(--space-2);
    border-color: var(--line);
    outline-offset: -0.125rem;
    font-size: 1.0625rem;
    line-height: 1.2;
    text-align: start;
  }

  button:hover,
  button:focus {
    background: var(--accent-wash);
  }

  .key {
    flex: none;
    min-width: 1.5rem;
  }
</style>
