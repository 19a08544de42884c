<!-- @component One thing in hand. All of it is a link. -->
<script lang="ts">
  import KeyCap from '../../ui/KeyCap.svelte';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import Thumbnail from '../../parts/photos/Thumbnail.svelte';
  import type { Item } from './in-hand';

  interface Props {
    item: Item;
    keys: string;
    /** Makes it a large one, with this on its button. */
    action?: string;
    /** Finding a unit's photo takes a walk through the collection, which the first paint does not wait for. */
    photos: boolean;
  }

  let { item, keys, action, photos }: Props = $props();
  const size = $derived(`calc(${action ? 2.25 : 1.875}rem * var(--face, 1))`);
</script>

<div class={['tile panel', { large: action }]} style:--colour={item.colour}>
  <div class="faces" style:height="calc({size} * 1.2)">
    {#each item.faces as { name, colour, photo, ...sitter }, at (at)}
      {#snippet fallback()}<Portrait {name} {colour} {size} {...photos ? sitter : {}} />{/snippet}
      {#if photo}<span class="photo"><Thumbnail {photo} {fallback} /></span>{:else}{@render fallback()}{/if}
    {/each}
  </div>
  <h3><a href={item.link} title={item.title}>{item.title}</a></h3>
  <p class={['hint', { truncate: !action, alarming: item.alarming }]}>{item.detail}</p>
  <div class="foot">
    {#if item.progress !== undefined}
      <span class="bar" aria-hidden="true"><span style:width="{100 * item.progress}%"></span></span>
    {/if}
    <p class="hint figures">{item.standing}</p>
    <span class={action && 'button primary'} aria-hidden="true">{action}<KeyCap {keys} /></span>
  </div>
</div>

<style>
  .tile {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-5);
    background: linear-gradient(to right, var(--colour, transparent) 0.5rem, transparent 0)
      var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .large {
    padding: var(--space-4);
  }

  .tile:hover {
    border-color: var(--accent);
  }

  .faces {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4) 0.3125rem;
    margin-bottom: var(--space-1);
    overflow: hidden;
  }

  .photo {
    height: 100%;
    aspect-ratio: 5 / 6;
    overflow: hidden;
    border-radius: var(--radius);
  }

  h3 {
    overflow: hidden;
    font-size: var(--text-lg);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .large h3 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-size: var(--text-xl);
    white-space: normal;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a::after {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: var(--radius-lg);
    content: '';
  }

  a:focus-visible {
    outline: none;
  }

  .tile:has(a:focus-visible) {
    outline: 2px solid var(--accent);
  }

  .alarming {
    color: var(--danger);
    font-weight: 600;
  }

  .foot {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
    margin-top: auto;
  }

  .large .foot {
    padding-top: var(--space-3);
  }

  .bar {
    display: flex;
    grid-column: 1 / -1;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--line);

    > span {
      background: var(--accent);
    }
  }
</style>
