<!-- @component Gives an ability its effect, for every army of the game. -->
<script lang="ts">
  import { checkEffect, NOTHING } from '#shared/attacks/abilities';
  import { giveEffect } from '#shared/attacks/given';
  import type { Read } from '#shared/attacks/readiness';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/fields/TextField.svelte';
  import type { Attacking } from './game.svelte';

  let { attacking, ability, onclose }: { attacking: Attacking; ability: Read; onclose: () => void } =
    $props();
  const library = useLibrary();
  const id = $props.id();
  const { name, rules, given } = $derived(attacking);
  const words = $derived(Object.hasOwn(given, ability.key) ? given[ability.key]! : '');

  function give(text: string): void {
    checkEffect(rules, text);
    void library.apply(giveEffect(name, ability.name, text, library));
  }

  function add(example: string): void {
    const others = words.split(',').map((each) => each.trim());
    const kept = example === NOTHING ? [] : others.filter((each) => ![NOTHING, example, ''].includes(each));
    give([...kept, example].join(', '));
  }
</script>

<Dialog wide title={ability.name} {onclose} onsubmit={onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  {#if ability.text}<p class="text" tabindex="0">{ability.text}</p>{/if}
  <div class="words">
    <label for={id}>Its effect on an attack</label>
    <TextField {id} autofocus whole value={words} onchange={give} />
    <p class="hint">
      It is kept for every army of this game. Put commas between effects, change any number, and begin one
      with “Melee:” or “Ranged:” to limit it.
    </p>
  </div>
  <div class="examples" role="group" aria-label="Add an effect">
    {#each [...rules.examples, NOTHING] as example (example)}
      <Button small onclick={() => add(example)}>{example}</Button>
    {/each}
  </div>
  {#snippet actions()}<Button variant="primary" type="submit">Done</Button>{/snippet}
</Dialog>

<style>
  .text {
    flex: none;
    max-height: 11rem;
    overflow: auto;
    white-space: pre-line;
  }

  .words {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 600;
  }

  .examples {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
</style>
