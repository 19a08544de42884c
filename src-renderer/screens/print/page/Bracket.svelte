<!-- @component One page's share of a bracket. Its height is fixed, so layout never has to break it. -->
<script lang="ts">
  import type { BracketBlock } from '#shared/print/bracket';

  let { rows, columns }: BracketBlock = $props();

  /** In millimetres. The height is what is left on Letter paper under a title of two lines. */
  const MOST_HEIGHT = 212;
  const MOST_PITCH = 26;
  /** The letters that fit on one line of the page's width, shared between its columns. */
  const LETTERS_ACROSS = 90;
  const pitch = $derived(Math.min(MOST_PITCH, MOST_HEIGHT / rows));
  const mm = (share: number): string => `${share * rows * pitch}mm`;
</script>

<div class={['bracket', { roomy: pitch > 20 }]}>
  {#each columns as { name, bouts }, column (column)}
    <section>
      <h3>{name}</h3>
      <div style:height={mm(1)}>
        {#each bouts as { number, at, feeds, onward, sides } (number)}
          {#if feeds !== undefined}
            <div
              class={['feed', { up: feeds < at }]}
              style:top={mm(Math.min(at, feeds))}
              style:height={mm(Math.abs(at - feeds))}
            ></div>
          {/if}
          <div class="bout" style:top={mm(at)}>
            <span class="number">{number}</span>
            {#each sides as { seed, name, photo, mark, won }, side (side)}
              <p
                class={{
                  won,
                  awaited: seed === undefined,
                  long: name.length > LETTERS_ACROSS / Math.max(3, columns.length),
                }}
              >
                <small>{seed ?? ''}</small>{#if photo}<i class="art"></i>{/if}<span dir="auto">
                  {name}
                </span><b>{mark}</b>
              </p>
            {/each}
            {#if onward}<span class="onward">{onward}</span>{/if}
          </div>
        {/each}
      </div>
    </section>
  {/each}
</div>
