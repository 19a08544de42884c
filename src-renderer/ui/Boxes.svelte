<!-- @component Health or wounds as boxes in fives, sized by `--box-size`. Those lost are struck out from the end. -->
<script lang="ts">
  interface Props {
    label: string;
    total: number;
    /** How many are not yet lost. Without it the boxes are blank, as on a printed card. */
    left?: number;
  }

  let { label, total, left }: Props = $props();
  const MOST_DRAWN = 100;
</script>

<span class="boxes" role="img" aria-label="{label}: {left === undefined ? '' : `${left} of `}{total}">
  {#if total > MOST_DRAWN}
    {left ?? total} / {total}
  {:else}
    {#each { length: Math.ceil(total / 5) }, five}
      <span class="five">
        {#each { length: Math.min(5, total - five * 5) }, index}
          <span class={['box', left !== undefined && (five * 5 + index < left ? 'held' : 'lost')]}></span>
        {/each}
      </span>
    {/each}
  {/if}
</span>

<style>
  .boxes {
    --size: var(--box-size, 1.125rem);
    display: inline-flex;
    flex-wrap: wrap;
    gap: calc(var(--size) * 0.2) calc(var(--size) * 0.45);
  }

  .five {
    display: flex;
    gap: calc(var(--size) * 0.15);
  }

  .box {
    width: var(--size);
    height: var(--size);
    border: 1px solid var(--line-strong);
    border-radius: 12%;
  }

  .held {
    border-color: var(--accent);
    background-color: var(--accent);
  }

  .lost {
    --stroke: transparent 45%, var(--danger) 45% 55%, transparent 55%;
    background-image: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
  }
</style>
