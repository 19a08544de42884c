<!-- @component The best bot's advice at one prompt. It becomes the plan on the table, so Enter takes it. In bed it
comes unasked, and the space bar takes it. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { onDestroy, untrack } from 'svelte';
  import type { Pool } from '#shared/base/pool';
  import { useGame } from '../../screens/play/open-game.svelte';
  import { takeFocus } from '../../screens/play/prompts/take-focus';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import type { Planner } from './planner.svelte';
  import { advise, type Advice } from './thinking';

  let { planner, pool, bed }: { planner: Planner; pool: Pool; bed: boolean } = $props();
  const game = useGame();
  const stop = new AbortController();
  let advice = $state.raw<Advice | null>(null);
  let thinking = $state(false);
  /** Once the focus has been moved to another button, Enter is for that. */
  let focused: Element | null = null;
  let asked: Promise<Advice> | undefined;
  const shown = $derived(advice !== null && planner.draft === advice.order);
  /** Whether the player has no plan of their own that could be carried out. */
  const blank = $derived(Object.keys(planner.draft).length === 0 || !planner.order);

  /** False if the player has begun a plan of their own meanwhile, which it then leaves alone. */
  async function ask(): Promise<boolean> {
    const before = planner.draft;
    focused = document.activeElement;
    thinking = true;
    try {
      advice = await (asked ??= advise(pool, game.play, game.now, stop.signal));
    } catch (error) {
      if (stop.signal.aborted) return false;
      throw error;
    } finally {
      thinking = false;
    }
    if (stop.signal.aborted) return false;
    if (planner.draft === before) planner.set(advice.order);
    return shown;
  }

  async function take(): Promise<void> {
    if (shown || (await ask())) planner.confirm();
  }

  /** Or the ring would stay on one option while Enter took another. */
  function lead(button: HTMLElement): void {
    if (document.activeElement !== focused) return;
    takeFocus(button);
    focused = document.activeElement;
  }

  $effect(() => {
    if (bed) void untrack(ask);
  });
  onDestroy(() => stop.abort());
  useKeys('At a choice', () => [
    { keys: 'shift+i', does: 'Ask for a hint', run: ask },
    ...(shown || (bed && blank)
      ? [
          {
            keys: shown ? ['Space', 'Enter'] : 'Space',
            does: 'Take the hint',
            overrides: document.activeElement === focused,
            run: take,
          },
        ]
      : []),
  ]);
</script>

<div class={['row', { shown }]} aria-busy={thinking}>
  <p role="status">
    {#if shown}<strong>Hint:</strong> {advice?.why}{:else if thinking}Thinking…{/if}
  </p>
  {#if !shown && !bed}
    <Button small variant="quiet" icon={Lightbulb} keys="shift+i" onclick={ask}>Hint</Button>
  {:else if shown && !planner.forecast}
    <Button small variant="primary" keys={bed ? 'Space' : 'Enter'} onclick={take} {@attach lead}>
      Take it
    </Button>
  {/if}
</div>

<style>
  .row {
    flex-wrap: nowrap;
  }

  .shown {
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    padding-block: var(--space-1);
    background: var(--paper);
  }

  p {
    flex: 1;
    font-size: var(--text-sm);
    line-height: 1.3;
  }
</style>
