<!-- @component A small copy of a photo's crop, which fills its parent. It is decoration unless given an `alt`. -->
<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import type { Snippet } from 'svelte';
  import type { Photo } from '#shared/collection/entry';
  import { useThumbnails } from './thumbnails';

  interface Props {
    photo: Photo;
    alt?: string;
    /** Shown if the photo cannot be read. */
    fallback?: Snippet;
  }

  let { photo, alt = '', fallback }: Props = $props();
  const thumbnails = useThumbnails();
  let url = $state<string | null>();

  $effect.pre(() => {
    url = undefined;
    return thumbnails.request(photo, (made) => (url = made));
  });
</script>

{#if url}
  <img src={url} {alt} decoding="async" draggable="false" />
{:else if url === null && fallback}
  {@render fallback()}
{:else}
  <span>
    {#if url === null}<ImageOff role="img" aria-hidden="false" aria-label="The photo is missing" />{/if}
  </span>
{/if}

<style>
  img,
  span {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--paper-sunk);
    color: var(--ink-soft);
    object-fit: cover;
    /* A figure's head is nearer the top than the middle. */
    object-position: 50% 30%;
  }
</style>
