<!-- @component The objective cards that one side holds, and the deck that it draws them from. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import X from '@lucide/svelte/icons/x';
  import { nameOf } from '#shared/base/names';
  import { placeOf } from '#shared/engine/sheet/sheet';
  import { deckOf } from '#shared/tracker/sheet-play';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { useGame } from '../open-game.svelte';
  import type { SideSheet } from './sheet-view';

  let { sheet, disabled }: { sheet: SideSheet; disabled: boolean } = $props();
  const game = useGame();
  const { side, name, mission, round, column } = $derived(sheet);
  const held = $derived(column.hand.map((id) => mission.cards[placeOf(mission.cards, id)]!));
  const deck = $derived(deckOf(mission, column, game.play.game.seed, side));
  const next = $derived(deck.slice(0, Math.max(mission.hand - held.length, 0)).map(({ id }) => id));

  const draw = (cards: string[]): void => void game.act({ type: 'sheet', edit: { is: 'draw', side, cards } });
  const play = (card: string, points: number | null): void =>
    void game.act({ type: 'sheet', edit: { is: 'card', side, card, round, points } });
  const byName = $derived(
    mission.cards
      .filter((card) => !held.includes(card))
      .map((card) => ({
        label: `${nameOf(card)}${deck.includes(card) ? '' : ' (again)'}`,
        disabled,
        run: () => draw([card.id]),
      })),
  );
</script>

<div class="hand" role="group" aria-label="Cards of {name}">
  {#each held as card (card.id)}
    <div class="card">
      <p><strong><bdi>{nameOf(card)}</bdi></strong> <span class="hint" dir="auto">{card.text}</span></p>
      <Button
        small
        {disabled}
        label="Score {card.points} for {nameOf(card)}"
        onclick={() => play(card.id, card.points)}
      >
        Score {card.points}
      </Button>
      <Button
        small
        variant="quiet"
        icon={X}
        {disabled}
        label="Discard {nameOf(card)}"
        onclick={() => play(card.id, null)}
      />
    </div>
  {/each}
  <div class="row">
    <Button small icon={Layers} disabled={disabled || next.length === 0} onclick={() => draw(next)}>
      Draw {next.length || ''}
    </Button>
    <span class="hint">{deck.length} in the deck</span>
    {#if byName.length > 0}<Menu label="Take a card by name for {name}" items={byName} />{/if}
  </div>
</div>

<style>
  .hand {
    display: grid;
    gap: 0.1875rem;
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.125rem var(--space-1) 0.125rem var(--space-2);
    border: 1px solid var(--line);
    border-left: 0.25rem solid var(--brass);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }

  p {
    flex: 1;
    font-size: min(1em, 1.125rem);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
