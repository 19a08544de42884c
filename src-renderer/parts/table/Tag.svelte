<!-- @component A few words pinned to a place on the table, on whichever side of it there is room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '#shared/table/point';
  import type { Board } from '#shared/table/terrain';
  import { placedAt } from './drawing';

  interface Props {
    board: Board;
    at: Point;
    tone?: 'plain' | 'refusal' | 'hint';
    /** What the tag should not hide. */
    clearOf?: Point;
    children: Snippet;
  }

  let { board, at, tone = 'plain', clearOf, children }: Props = $props();
  const below = $derived(at.y < 2 || (at.y < board.depth - 2 && clearOf !== undefined && clearOf.y < at.y));
  /** It slides from starting at the place, at the left edge, to ending there, at the right. */
  const along = $derived(Math.min(Math.max(at.x / board.width, 0), 1) * -100);
</script>

<span
  class={['figures', tone]}
  style:translate={placedAt({ x: at.x, y: at.y + (below ? 0.95 : -0.95) })}
  style:transform="translate({along}%, {below ? 0 : -100}%)"
>
  {@render children()}
</span>

<style>
  span {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 0;
    padding: 0 0.4em;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
    font-size: var(--text-sm);
    font-weight: 600;
    white-space: nowrap;
    pointer-events: none;
    will-change: transform;
  }

  .refusal {
    border-color: var(--danger);
    background: var(--danger-wash);
    color: var(--danger);
  }

  .hint {
    border-color: var(--on-brass);
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
