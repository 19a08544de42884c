<!-- @component What has just been rolled, drawn, ordered or spotted, or else the real dice that are waited for. -->
<script lang="ts">
  import { luckInWords } from '#shared/solo/tray';
  import { asideInWords } from '#shared/solo/words';
  import Die from '../../../ui/Die.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Worded from '../log/Worded.svelte';
  import { useGame } from '../open-game.svelte';
  import type { Desk } from './desk.svelte';

  let { desk, idle }: { desk: Desk; idle: boolean } = $props();
  const game = useGame();
  const { need, last, fault } = $derived(desk);
  const told = $derived(last && asideInWords(last, game.now.setup));
  const luck = $derived(last?.is === 'roll' ? luckInWords(last.thrown) : '');

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) desk.enter(event.currentTarget.value);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
<div class="outcome" role="status" aria-label="Result" tabindex="0">
  {#if need}
    {#key need}
      <label class="row">
        <strong>Throw {need.dice} for <bdi>{need.purpose}</bdi></strong>
        <input class="figures" size="12" autocomplete="off" {onkeydown} {@attach (box) => box.focus()} />
      </label>
    {/key}
    {#if !fault}
      <p class="hint">Type the dice, as in 6 4, or their total, as in =10. Enter alone lets the app roll.</p>
    {/if}
  {/if}
  {#if fault}
    <Notice tone="problem">{fault}</Notice>
  {:else if told && !need}
    <p dir="auto"><Worded text={told.text} /></p>
    <p class={['answer', { many: (told.dice?.length ?? 0) > 12 }]}>
      {#each told.dice ?? [] as die, index (index)}<Die {...die} />{/each}
      <strong dir="auto">{told.answer}</strong>
    </p>
    {#if luck}<p class="hint">{luck}</p>{/if}
  {:else if !need}
    <p class="hint">
      {idle
        ? 'The game is not in play, so nothing here goes into its log.'
        : 'Each result goes into the log, and can be undone.'}
    </p>
  {/if}
</div>

<style>
  .outcome {
    --die-size: 2.25rem;
    flex: 1 1 18rem;
    height: 6.75rem;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.125rem;
    margin-block: var(--space-1);
  }

  .many {
    --die-size: 1.5rem;
  }

  strong {
    font-size: var(--text-lg);
    line-height: 1.25;
  }

  .answer strong {
    flex: 1 1 12rem;
  }

  .answer strong:not(:first-child) {
    margin-left: var(--space-2);
  }
</style>
