<!-- @component The picture beside a name. It is decoration: the name itself must be in words nearby. -->
<script lang="ts">
  import { emblem } from '#shared/emblem';

  interface Props {
    name: string;
    colour: string;
    /** Its width, as a CSS length. */
    size?: string;
    /** A round one is a counter on a board. */
    shape?: 'shield' | 'round';
  }

  let { name, colour, size = '2.5rem', shape = 'shield' }: Props = $props();
</script>

<svg
  class={shape}
  style:width={size}
  viewBox="0 0 100 100"
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
>
  {#each emblem(name, colour) as { path, fill }, index (index)}<path
      d={path}
      {fill}
      fill-rule="evenodd"
    />{/each}
</svg>

<style>
  svg {
    display: block;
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

  :global([data-bed]) svg {
    filter: brightness(0.65);
  }
</style>
