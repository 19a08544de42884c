<!-- @component A figure on its base, at true size. It glides along `route` when it is given a new place. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Track, UnitView } from '#shared/rules/table-view';
  import type { Point } from '#shared/table/point';
  import Portrait from '../photos/Portrait.svelte';
  import { placedAt } from './drawing';
  import Letter from './Letter.svelte';
  import { glide } from './motion';
  import type { Token } from './token';

  interface Props {
    token: Token;
    status?: UnitView['status'];
    track?: Track;
    /** Whether a click or its letter picks it now. */
    pickable?: boolean;
    /** Where it would be, and not where it is. */
    ghost?: boolean;
    route?: (from: Point, to: Point) => Point[];
  }

  let { token, status = 'ready', track, pickable = false, ghost = false, route }: Props = $props();
  const MOST_PIPS = 6;
  const { x, y } = $derived(token.at);
  let element: HTMLElement;
  let was = untrack(() => token.at);

  $effect(() => {
    const at = { x, y };
    if (x !== was.x || y !== was.y) untrack(() => route && glide(element, route(was, at)));
    was = at;
  });
</script>

<div
  bind:this={element}
  class={['counter', status, { pickable, ghost }]}
  data-figure={ghost || status === 'out' ? undefined : token.id}
  style:translate={placedAt({ x, y })}
  style:--side={token.colour}
  style:--size="calc({token.size} * var(--inch))"
>
  <span class="base">
    <Portrait
      name={token.emblem}
      colour={token.colour}
      profileId={token.profileId}
      shape="round"
      size="100%"
    />
  </span>
  {#if status === 'out'}
    <span class="cross">✕</span>
  {:else if !ghost}
    <span class="letter"><Letter letter={token.id} side={token.side} lit={pickable} /></span>
    {#if status === 'done'}<span class="asleep">z</span>{/if}
    {#if track}
      <span class="track">
        {#if track.of > MOST_PIPS}
          {track.left}/{track.of}
        {:else}
          {#each { length: track.of }, pip}<i class={{ lost: pip >= track.left }}></i>{/each}
        {/if}
      </span>
    {/if}
  {/if}
</div>

<style>
  .counter {
    position: absolute;
    z-index: 1;
    top: calc(var(--size) / -2);
    left: calc(var(--size) / -2);
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    font-size: max(var(--size) * 0.36, min(11px, var(--size) * 0.7));
  }

  .base {
    position: absolute;
    inset: 0;
    padding: 9%;
    border-radius: 50%;
    background: var(--side);
    box-shadow:
      inset 0 0 0 1px var(--chalk),
      0.08em 0.12em 0.15em #000a;
  }

  .pickable {
    cursor: pointer;
  }

  .acting {
    z-index: 2;
    outline: 0.22em solid var(--brass);
    box-shadow: 0 0 0 0.32em var(--soot);
    cursor: grab;
  }

  .targeted {
    outline: 0.2em dashed var(--warning);
    outline-offset: 0.12em;
  }

  .done .base {
    filter: grayscale(0.85) brightness(0.8);
  }

  .out {
    z-index: 0;
    opacity: 0.4;
    pointer-events: none;
    transition: opacity 0.5s 0.3s;
  }

  .out .base {
    box-shadow: none;
    filter: grayscale(1);
  }

  .ghost {
    z-index: 2;
    opacity: 0.8;
    pointer-events: none;
    will-change: transform;
  }

  .cross {
    position: absolute;
    inset: 0;
    color: var(--chalk);
    font: 700 calc(var(--size) * 0.8) / var(--size) var(--font-body);
    text-align: center;
  }

  .letter {
    position: absolute;
    top: -0.6em;
    left: -0.6em;
    display: flex;
  }

  .asleep {
    position: absolute;
    top: -0.6em;
    right: -0.35em;
    color: var(--chalk);
    font: italic 700 1.3em / 1 var(--font-heading);
    paint-order: stroke;
    -webkit-text-stroke: 0.22em var(--soot);
  }

  .track {
    position: absolute;
    top: calc(100% - 0.2em);
    left: 50%;
    display: flex;
    gap: 1px;
    padding: 1px;
    border-radius: 2px;
    background: var(--soot);
    color: var(--chalk);
    line-height: 1;
    translate: -50%;
  }

  i {
    width: 0.42em;
    height: 0.42em;
    border: 1px solid var(--chalk);
    background: var(--chalk);
  }

  .lost {
    border-color: #d9604a;
    background: none;
  }
</style>
