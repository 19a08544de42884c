<!-- @component A knockout's bracket, or a double knockout's two. Early rounds can be folded away. -->
<script lang="ts">
  import { isKnockout } from '#shared/events/model';
  import { useDesk } from '../desk.svelte';
  import { layOut } from './bracket-layout';
  import BracketTree from './BracketTree.svelte';

  const desk = useDesk();
  const { event, next } = $derived(desk.view);
  const rounds = $derived(desk.view.rounds.filter(({ index }) => isKnockout(event, index)));
  /** The rounds before this one are folded. */
  let folded = $state<number | null>(null);
  /** A bracket of so many bouts in a round fits a small window. */
  const FEW = 8;
  const starts = $derived(rounds.filter(({ part }) => part === 'main' || part === 'cut').slice(0, -1));
  /** Unless one is chosen, a tall round folds once it is over. The selected bout is never folded away. */
  const usual = $derived(starts.find(({ slots }) => slots <= FEW)?.index ?? 0);
  const first = $derived.by(() => {
    const latest = Math.min(desk.bout.round, folded ?? Math.min(usual, next?.round ?? usual));
    return starts.findLast(({ index }) => index <= latest)?.index ?? 0;
  });
  const shown = $derived(rounds.filter(({ index }) => index >= first));
  const winners = $derived(shown.filter(({ part }) => part !== 'losers'));
  const losers = $derived(shown.filter(({ part }) => part === 'losers'));
  /** The room that both need, with a row each for their headings. */
  const across = $derived(Math.max(winners.length, losers.length));
  const down = $derived(layOut(winners).rows + 1 + (losers.length > 0 ? layOut(losers).rows + 1 : 0));
  /** The letters that a small window holds on one line, shared between the columns, and the fewest that one holds. */
  const [LETTERS_ACROSS, FEWEST_LETTERS] = [68, 12];
  const longest = $derived(Math.max(...desk.view.names.map(({ length }) => length)));
  const twoLines = $derived(longest > Math.max(LETTERS_ACROSS / across, FEWEST_LETTERS));

  function fold(round: number): void {
    folded = round;
    if (desk.bout.round < round) desk.select(desk.view.rounds[round]!.bouts[0]!.id);
  }
</script>

<div class="bracket">
  {#if starts.length > 2}
    <label class="row hint">
      Show from
      <select value={first} onchange={(event) => fold(Number(event.currentTarget.value))}>
        {#each starts as { index, name } (index)}<option value={index}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <div
    class={['scroller', { twoLines }]}
    data-bouts
    style:--across={across}
    style:--down={down}
    style:--longest={longest}
  >
    <BracketTree label="Bracket" rounds={winners} />
    {#if losers.length > 0}<BracketTree label="Losers’ bracket" rounds={losers} />{/if}
  </div>
</div>

<style>
  .bracket {
    --control: 1.625rem;
    position: relative;
    height: 100%;
  }

  /* It stands at the far end of the row of tabs. */
  label {
    position: absolute;
    right: 0;
    bottom: calc(100% + var(--space-3) + 0.1875rem);
  }

  select {
    padding-block: 0;
  }

  .scroller {
    --pitch: 3.5;
    --narrowest: 11em;
    height: 100%;
    padding-left: 0.25rem;
    overflow: auto;
    container-type: size;
  }

  .twoLines {
    --pitch: 4.25;
    --narrowest: clamp(11em, 7em + var(--longest) * 0.25em, 18em);
  }

  /* A small bracket grows to fill the window. */
  .scroller > :global(section) {
    font-size: clamp(1rem, min(100cqw / var(--across) / 16, 100cqh / var(--down) / var(--pitch)), 1.5rem);
  }
</style>
