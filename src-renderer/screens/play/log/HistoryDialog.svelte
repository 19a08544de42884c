<!-- @component Everything that was entered, to jump back or forward to, and the lines of play that were left. -->
<script lang="ts">
  import type { Position } from '#shared/engine/records';
  import { historyOf, momentsSeen, summaryOf } from '#shared/tracker/history';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useGame } from '../open-game.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const game = useGame();
  const { play, rules } = game;
  const played = momentsSeen(play, play.game.at).length;
  const entries = historyOf(rules, play);

  function jump(position: Position): void {
    onclose();
    game.goTo(position);
  }

  function bringBack(index: number): void {
    onclose();
    game.bringBack(index);
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.closest('ol')!.querySelectorAll('button')];
    buttons[buttons.indexOf(event.currentTarget as HTMLButtonElement) + by]?.focus();
  }
</script>

<Dialog title="History" wide {onclose}>
  {#if play.game.abandoned.length > 0}
    <h3 class="caps">Lines of play that were left</h3>
    {#each play.game.abandoned as position, index (index)}
      <p class="row">
        <Button small onclick={() => bringBack(index)}>Bring back</Button>
        <span class="truncate left">{summaryOf(rules, play, position)}</span>
      </p>
    {/each}
  {/if}
  <p class="hint">Pick a line to go to the moment after it. What follows is kept, and can be redone.</p>
  <ol class="bare-list" aria-label="What was entered">
    {#each entries as { title, label, position }, index (index)}
      <li>
        <button
          type="button"
          class={{ undone: index > played }}
          aria-current={index === played ? 'step' : undefined}
          data-autofocus={index === played ? '' : undefined}
          tabindex={index === played ? 0 : -1}
          onclick={() => jump(position)}
          onkeydown={step}
        >
          <span class="hint truncate">
            <span class={{ 'visually-hidden': title === entries[index - 1]?.title }}>{title}</span>
          </span>
          <span>{label}{index > played ? ' (undone)' : ''}</span>
        </button>
      </li>
    {/each}
  </ol>
</Dialog>

<style>
  button {
    display: grid;
    position: relative;
    grid-template-columns: 11rem 1fr;
    align-items: baseline;
    width: 100%;
    border-color: transparent;
    background: none;
    outline-offset: -0.125rem;
    text-align: start;
  }

  button:hover,
  [aria-current] {
    background: var(--accent-wash);
  }

  [aria-current] {
    font-weight: 600;
  }

  .undone {
    color: var(--ink-soft);
    font-style: italic;
  }

  .left {
    flex: 1;
  }
</style>
