<!-- @component The game in words, newest last. What has just happened is drawn large. -->
<script lang="ts">
  import type { Line } from '#shared/engine/log';
  import type { Passage } from '#shared/tracker/chronicle';
  import Button from '../../../ui/Button.svelte';
  import { useGame } from '../open-game.svelte';
  import LogLine from './LogLine.svelte';

  interface Props {
    passages: readonly Passage[];
    latest: ReadonlySet<Line>;
    brief: boolean;
    omits?: (line: Line) => boolean;
  }

  let { passages, latest, brief, omits }: Props = $props();
  const game = useGame();
  const PAGE = 15;
  let most = $state(PAGE);

  const shown = $derived.by(() => {
    const told = passages
      .slice(-most)
      .map((passage) => ({
        ...passage,
        lines: passage.log.filter((line) => (!brief || latest.has(line)) && !omits?.(line)),
      }))
      .filter(({ lines }) => lines.length > 0);
    const titles = told.map(({ before }) => game.rules.game.title(before, game.now.setup));
    return told.map((passage, index) => ({
      ...passage,
      title: titles[index] === titles[index - 1] ? null : titles[index],
    }));
  });

  /** Even setting `scrollTop` to what it is has the page laid out, and at every key that would be once too often. */
  let scrolled = false;

  function keepAtEnd(element: HTMLElement): void {
    void passages;
    if (scrolled) element.scrollTop = 0;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
<div
  class="log"
  role="log"
  aria-label="Log"
  tabindex="0"
  onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop !== 0)}
  {@attach keepAtEnd}
>
  <div>
    {#if !brief && passages.length > most}
      <Button small onclick={() => (most += 20 * PAGE)}>Show earlier steps</Button>
    {/if}
    {#each shown as { number, title, lines, state, before } (number)}
      <div class="step">
        {#if title}<h2 class="caps">{title}</h2>{/if}
        {#each lines as line, index (index)}
          <LogLine told={game.tell(line, state, before)} fresh={latest.has(line)} />
        {/each}
      </div>
    {/each}
    {#if !brief && passages.every(({ log }) => log.length === 0)}
      <p class="hint">Each roll and each decision is written here as you play.</p>
    {/if}
  </div>
</div>

<style>
  /* Reversed, it scrolls from its end, and stays there when the prompt below grows. */
  .log {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    min-height: 5rem;
    contain: strict;
    padding: var(--space-2) var(--space-4);
    overflow: auto;
    outline-offset: -0.125rem;
  }

  /* So that a new step does not have those before it painted again. */
  .step {
    contain: layout paint;
  }

  h2 {
    margin: var(--space-3) 0 var(--space-1);
    border-bottom: 1px solid var(--line);
  }
</style>
