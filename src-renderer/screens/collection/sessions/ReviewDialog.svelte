<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { counted } from '#shared/base/counted';
  import { FIGURES } from '#shared/collection/show';
  import type { YearInReview } from '#shared/projects/year';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { download } from '../../../ui/download';
  import { drawYear } from './draw-year';

  let { review, onclose }: { review: YearInReview; onclose: () => void } = $props();
  const picture = $derived(drawYear(review));
  const address = (image: HTMLImageElement, blob: Blob) => {
    image.src = URL.createObjectURL(blob);
    return () => URL.revokeObjectURL(image.src);
  };

  async function save(): Promise<void> {
    download(`My ${review.year} in painting.png`, await picture);
  }
</script>

<Dialog title="{review.year} in review" instant {onclose} onsubmit={save}>
  <div>
    {#await picture}<span aria-busy="true"></span>{:then blob}
      <img
        alt="{counted(review.painted, FIGURES)} painted in {review.year}"
        {@attach (image) => address(image, blob)}
      />
    {/await}
  </div>
  {#snippet actions()}
    <p class="hint">It has no prices or locations.</p>
    <Button variant="primary" icon={Download} type="submit">Save as a picture</Button>
  {/snippet}
</Dialog>

<style>
  div {
    flex: none;
    align-self: center;
    height: min(64vh, 36rem);
    max-width: 100%;
    aspect-ratio: 4 / 5;
  }

  img {
    width: 100%;
    border-radius: var(--radius);
  }

  p {
    flex: 1;
  }
</style>
