<!-- @component The picture beside a name. It is a photo where there is one, and otherwise an emblem.
It is decoration: the name itself must be in words nearby. -->
<script lang="ts">
  import { emblem } from '#shared/base/emblem';
  import type { Sitter } from '#shared/collection/photos/find-photo';
  import { useFindPhoto } from './find-photo';
  import Thumbnail from './Thumbnail.svelte';

  interface Props extends Sitter {
    name: string;
    colour: string;
    /** Its width, as a CSS length. */
    size?: string;
    /** A round one is a counter on a board. */
    shape?: 'shield' | 'round';
  }

  let { name, colour, size = '2.5rem', shape = 'shield', profileId, unitId }: Props = $props();
  const findPhoto = useFindPhoto();
  const photo = $derived(profileId || unitId ? findPhoto({ profileId, unitId }) : undefined);
</script>

{#snippet arms()}
  <svg viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice">
    {#each emblem(name, colour) as { path, fill }, index (index)}<path
        d={path}
        {fill}
        fill-rule="evenodd"
      />{/each}
  </svg>
{/snippet}

<span class="portrait {shape}" style:width={size} aria-hidden="true">
  {#if photo}<Thumbnail {photo} fallback={arms} />{:else}{@render arms()}{/if}
</span>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  span {
    display: block;
    overflow: hidden;
    flex: none;
    box-shadow: 0 0 0 1px light-dark(#24221b66, #ebe4d14d);
  }

  .shield {
    border-radius: 8% 8% 50% 50% / 7% 7% 56% 56%;
    aspect-ratio: 0.88;
  }

  .round {
    border-radius: 50%;
    aspect-ratio: 1;
  }

  :global([data-bed]) span {
    filter: brightness(0.65);
  }
</style>
