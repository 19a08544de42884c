<!-- @component Wound boxes for each unit that the card stands for. Those of like units share lines. -->
<script lang="ts">
  import type { Sheet } from '#shared/print/datasheets/sheet';
  import { talliesOf } from '#shared/print/datasheets/wound-boxes';

  let { sheet }: { sheet: Sheet } = $props();
  const letters = $derived(sheet.letters ?? ['']);
  const tallies = $derived(talliesOf(sheet.wounds, letters.length));

  const pitchOf = (joined: boolean): number => (joined ? 94 : 112);
  const pathOf = (boxes: number, joined: boolean): string =>
    Array.from({ length: boxes }, (_, box) => `M${box * pitchOf(joined) + 3} 3h94v94h-94z`).join('');
</script>

{#if tallies.length > 0}
  <div class="wounds">
    {#each letters as letter (letter)}
      <div class={{ lettered: letter }}>
        {#if letter}<b class="letter">{letter}</b>{/if}
        <div>
          {#each tallies as { label, runs, joined, outOf }, index (index)}
            <div class="tally">
              <span dir="auto">{label}</span>
              {#each runs as boxes, run (run)}
                <svg viewBox="0 0 {(boxes - 1) * pitchOf(joined) + 100} 100" aria-hidden="true">
                  <path d={pathOf(boxes, joined)} />
                </svg>
              {/each}
              {#if outOf}<span class="blank"></span><span>of {outOf}</span>{/if}
            </div>
          {/each}
        </div>
      </div>
    {/each}
  </div>
{/if}
