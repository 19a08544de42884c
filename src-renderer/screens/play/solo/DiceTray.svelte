<!-- @component Dice for anything that the rules don't ask for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { recentDice, rollInTray } from '#shared/solo/tray';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextTable from '../../../ui/TextTable.svelte';
  import type { Desk } from './desk.svelte';

  let { desk }: { desk: Desk } = $props();
  const USUAL = ['D6', '2D6', 'D3', 'D10', 'D20', 'D66', 'D100'];
  const EXAMPLES = [
    ['7', 'seven ordinary dice'],
    ['2d6+1', 'two dice added up, and one more'],
    ['2d6-2d6', 'one throw against another'],
    ['4d6kh3', 'the highest three of four, or with kl the lowest'],
    ['d6!', 'a 6 is thrown again, and added'],
    ['d66', 'two dice, as tens and units'],
  ];
  // They keep their places while the tray is open, so that a second click rolls the same dice.
  const recent = untrack(() => recentDice(desk.soFar));
  const offered = [...USUAL, ...recent.filter((dice) => !USUAL.includes(dice)).slice(0, 5)];
  let text = $state(recent[0] ?? '2D6');
  let from = $state(0);
  let box: HTMLInputElement;

  export function submit(): void {
    desk.begin(rollInTray(text, from || null), () => box.select());
  }
</script>

<div class="stack tray">
  <div class="row ends">
    <label>
      <span>Dice</span>
      <input
        bind:this={box}
        bind:value={text}
        class="figures dice"
        autocomplete="off"
        spellcheck="false"
        data-autofocus
        onfocus={() => box.select()}
      />
    </label>
    <label>
      <span>Count those that show at least</span>
      <NumberField
        placeholder="none"
        min={1}
        max={1000}
        empty={0}
        value={from || null}
        onchange={(face) => (from = face)}
      />
    </label>
    <Button variant="primary" type="submit" keys="Enter" data-repeats>Roll</Button>
  </div>
  <div class="row" role="group" aria-label="Usual dice">
    {#each offered as dice (dice)}
      <Button data-repeats onclick={() => ((text = dice), submit())}>{dice}</Button>
    {/each}
  </div>
  <div class="hint"><TextTable head={['Type', 'to roll']} rows={EXAMPLES} /></div>
</div>

<style>
  .tray {
    height: 100%;
  }

  .ends {
    align-items: end;
  }

  label {
    display: flex;
    flex-direction: column;
  }

  span {
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .dice {
    width: 16rem;
  }

  .hint {
    max-width: 30rem;
  }
</style>
