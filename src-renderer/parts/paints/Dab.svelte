<!-- @component A paint's colour, with the sheen of a metallic or the thinness of a wash. `--dab` is its size. -->
<script lang="ts">
  import { colourInWords } from '#shared/paints/colour';
  import { finishOf } from '#shared/paints/finish';
  import type { Swatch } from '#shared/paints/records';

  /** With `fill`, it is a flat patch that fills its parent. */
  let { paint, fill = false }: { paint: Swatch; fill?: boolean } = $props();
</script>

<span
  class={['dab', paint.colour ? finishOf(paint) : 'unknown', { fill }]}
  style:--paint={paint.colour}
  title={colourInWords(paint.colour)}
  aria-hidden="true"
></span>

<style>
  .dab {
    display: block;
    flex: none;
    width: var(--dab, 1.25rem);
    height: var(--dab, 1.25rem);
    border-radius: 50%;
    background-color: var(--paint);
    box-shadow: inset 0 0 0 1px light-dark(#0003, #fff3);
    forced-color-adjust: none;
  }

  .fill {
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .metallic {
    background-image: linear-gradient(115deg, #0004, #0000 28%, #fff8 42%, #0000 58%, #0000 72%, #0003);
  }

  .wash {
    background-image: linear-gradient(#fff7, #fff0 55%, #0000 75%, #0003);
  }

  .unknown {
    background: repeating-linear-gradient(135deg, var(--paper-sunk) 0 0.25rem, var(--line) 0 0.375rem);
  }
</style>
