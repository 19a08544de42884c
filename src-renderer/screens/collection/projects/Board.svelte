<!-- @component A project's figures in a column for each stage. The board is one stop for Tab, and arrows move within it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { showNumber } from '#shared/base/locale';
  import { moveFigures } from '#shared/collection/painting';
  import { STAGES, type Stage } from '#shared/collection/stages';
  import type { Line } from '#shared/projects/board';
  import type { Project } from '#shared/projects/records';
  import { figuresWanted } from '#shared/projects/shopping';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { today } from '../../../ui/calendar';
  import { useKeys } from '../../../ui/keys';
  import BuyDialog from '../shopping/BuyDialog.svelte';
  import Some from '../Some.svelte';
  import StageMark from '../StageMark.svelte';
  import BoardCard from './BoardCard.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import TakeOut from './TakeOut.svelte';

  /** A card is a line's figures in a column. Column -1 has those still to buy, and the others are the stages. */
  interface Place {
    key: string;
    column: number;
  }

  let { project, lines }: { project: Project; lines: Line[] } = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const stages = $derived(library.setting(STAGES));
  const countAt = (line: Line, column: number): number =>
    column < 0 ? line.missing : (line.counts[stages[column]?.id ?? ''] ?? 0);
  const columns = $derived(
    [undefined, ...stages]
      .map((stage: Stage | undefined, at) => ({
        stage,
        column: at - 1,
        cards: lines.filter((line) => countAt(line, at - 1) > 0),
      }))
      .filter(({ stage, cards }) => stage || cards.length > 0),
  );
  const lineAt = (place: Place | null): Line | undefined =>
    lines.find((line) => line.key === place?.key && countAt(line, place.column) > 0);

  let board: HTMLElement;
  let last = $state.raw<Place | null>(null);
  let dragged = $state.raw<Place | null>(null);
  let over = $state<number | null>(null);
  let asking = $state.raw<(Place & { to: number }) | null>(null);
  const asked = $derived(lineAt(asking));
  const first = $derived(columns.find(({ cards }) => cards.length > 0));
  const stop = $derived(lineAt(last) ? last : first && { key: first.cards[0]!.key, column: first.column });

  const cardsIn = (column: number): HTMLElement[] => [
    ...board.querySelectorAll<HTMLElement>(`[data-column="${column}"] [data-key]`),
  ];

  /** The first of these places that has a card, or else any card, so that the focus is not lost with one that has gone. */
  async function focus(key: string, ...among: number[]): Promise<void> {
    await tick();
    const card = among.flatMap(cardsIn).find(({ dataset }) => dataset.key === key);
    (card ?? board.querySelector<HTMLElement>('[data-key][tabindex="0"]'))?.focus();
  }

  /** Figures that are not in hand must first be bought, so for those it always asks. */
  function move(place: Place, to: number, some: 'all' | 'one' | 'ask'): void {
    const line = lineAt(place);
    if (!line || !stages[to] || to === place.column) return;
    if (some === 'ask' || place.column < 0) return void (asking = { ...place, to });
    const count = some === 'one' ? 1 : countAt(line, place.column);
    const step = { on: today(), from: stages[place.column]!.id, to: stages[to].id, count };
    undo.offer(
      moveFigures(line.entry!, step, stages),
      `Moved ${count} of ${line.name} to ${stages[to].name}.`,
    );
    void focus(line.key, place.column, to);
  }

  function open(place: Place): void {
    asking = { ...place, to: stages[place.column + 1] ? place.column + 1 : place.column - 1 };
  }

  function answered(): void {
    const { key, column, to } = asking!;
    asking = null;
    void focus(key, column, to);
  }

  function walk(from: Place, across: number, down: number): void {
    const here = cardsIn(from.column);
    const row = here.findIndex(({ dataset }) => dataset.key === from.key);
    if (down !== 0) return here[row + down]?.focus();
    const beyond = columns.filter(
      ({ column, cards }) => cards.length > 0 && (column - from.column) * across > 0,
    );
    const next = across > 0 ? beyond[0] : beyond.at(-1);
    const there = next ? cardsIn(next.column) : [];
    (there[row] ?? there.at(-1))?.focus();
  }

  const onCard = (run: (place: Place) => void) => (): unknown =>
    last && document.activeElement?.matches('[data-key]') ? run(last) : false;
  const shift = (way: number, some: 'all' | 'one'): (() => unknown) =>
    onCard((place) => move(place, place.column + way, some));

  useKeys('The board', () => [
    {
      keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
      does: 'Go to another card',
      run: ({ key }) =>
        onCard((place) =>
          walk(
            place,
            Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'),
            Number(key === 'ArrowDown') - Number(key === 'ArrowUp'),
          ),
        )(),
    },
    {
      keys: 'shift+ArrowRight',
      does: 'Move all of a card’s figures on',
      run: (event) => event.repeat || shift(1, 'all')(),
    },
    {
      keys: 'shift+ArrowLeft',
      does: 'Move them all back',
      run: (event) => event.repeat || shift(-1, 'all')(),
    },
    { keys: ['+', '='], does: 'Move one figure on', run: shift(1, 'one') },
    { keys: '-', does: 'Move one figure back', run: shift(-1, 'one') },
    { keys: 'Enter', does: 'Move some, or to any stage', run: () => false },
  ]);

  function hover(event: DragEvent, column: number): void {
    if (!dragged || column < 0 || column === dragged.column) return;
    event.preventDefault();
    over = event.type === 'dragover' ? column : null;
    if (event.type !== 'drop') return;
    move(dragged, column, event.shiftKey ? 'ask' : 'all');
    // The card may have gone, and then it hears no `dragend`.
    dragged = null;
  }
</script>

<div class="board" role="group" aria-label="Board" bind:this={board}>
  {#each columns as { stage, column, cards } (stage?.id)}
    <section
      class={{ over: over === column, buy: !stage, empty: cards.length === 0 }}
      aria-label={stage?.name ?? 'To buy'}
      data-column={column}
      ondragover={(event) => hover(event, column)}
      ondrop={(event) => hover(event, column)}
      ondragleave={() => (over = null)}
    >
      <h3 class="caps">
        {#if stage}<StageMark {stages} {stage} />{/if}
        <span class="truncate" title={stage?.name}>{stage?.name ?? 'To buy'}</span>
        <span class="figures count">
          {showNumber(cards.reduce((sum, line) => sum + countAt(line, column), 0))}
        </span>
      </h3>
      <Some items={cards} few={40}>
        {#snippet children(shown)}
          <ul class="bare-list">
            {#each shown as line (line.key)}
              {const place = $derived({ key: line.key, column })}
              <BoardCard
                {line}
                count={countAt(line, column)}
                {stage}
                next={stage && stages[column + 1]}
                current={stop?.key === line.key && stop.column === column}
                onfocus={() => (last = place)}
                onopen={() => open(place)}
                onstep={() => move(place, column + 1, 'one')}
                ondrag={(begun) => ([dragged, over] = [begun ? place : null, null])}
              />
            {/each}
          </ul>
        {/snippet}
      </Some>
    </section>
  {/each}
</div>
<p class="hint">
  Drag a card to move all its figures, or click it to move some. On the keyboard, Shift with → or ← moves them
  all, and + or − moves one.
</p>
{#snippet more()}
  {#if asked?.entry}<TakeOut {project} entry={asked.entry} onclose={answered} />{/if}
{/snippet}
{#if asking && asked}
  {#if asking.column < 0}
    <BuyDialog
      want={figuresWanted(asked, project, library)}
      stage={stages[asking.to]}
      onclose={answered}
      children={more}
    />
  {:else}
    <MoveDialog
      children={more}
      line={asked}
      from={stages[asking.column]!}
      to={stages[asking.to]}
      onclose={answered}
    />
  {/if}
{/if}

<style>
  .board {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  section {
    flex: 4 1 11rem;
    min-width: 0;
    min-height: max(12rem, 100dvh - 20rem);
    padding: var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-lg);
    background: var(--paper-sunk);
  }

  /* A stage with nothing at it leaves its room to the names in the others. */
  .empty {
    flex: 1 1 auto;
    min-width: 5rem;
    max-width: 12rem;
  }

  .empty .count {
    display: none;
  }

  .buy {
    border: 1px dashed var(--line-strong);
    background: none;
  }

  .over {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  h3 {
    display: flex;
    align-items: center;
    margin: 0 var(--space-1) var(--space-2);
  }

  .count {
    margin-inline-start: auto;
    padding-inline-start: var(--space-2);
    font-family: var(--font-body);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
