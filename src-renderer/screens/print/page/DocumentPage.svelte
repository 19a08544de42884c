<!-- @component A page of a document. The first is given every block, and layout moves on what it cannot hold. -->
<script lang="ts">
  import type { PrintDocument } from '#shared/print/job';
  import { HOUSE_COLOUR } from '#shared/print/subject';
  import type { Size } from '#shared/rules/paper';
  import Ability from './Ability.svelte';
  import Bracket from './Bracket.svelte';
  import Figure from './Figure.svelte';
  import GridMap from './GridMap.svelte';
  import Item from './Item.svelte';
  import Paragraph from './Paragraph.svelte';
  import Slip from './Slip.svelte';
  import Table from './Table.svelte';

  interface Props {
    document: PrintDocument;
    size: Size;
    points: number;
    first: boolean;
  }

  let { document, size, points, first }: Props = $props();
  const colour = $derived(document.colour ?? HOUSE_COLOUR);
</script>

<article
  class={['document tinted', { first }]}
  style="--colour: {colour}; width: {size.width}mm; height: {size.height}mm"
>
  <header>
    <div>
      <h1 class={{ long: document.title.length > 40 }}>{document.title}</h1>
      {#if first}<p>{document.subtitle}</p>{/if}
    </div>
    {#each first ? document.facts : [] as { label, value }, index (index)}
      <div class="fact"><b>{value}</b> {label}</div>
    {/each}
  </header>
  <div class="columns" style:font-size="{points}pt">
    {#each { length: document.columns }, column (column)}
      <div data-frame>
        {#each first && column === 0 ? document.blocks : [] as block, index (index)}
          {#if block.type === 'heading'}
            <h2>{block.text}</h2>
          {:else if block.type === 'paragraph'}
            <Paragraph {...block} />
          {:else if block.type === 'ability'}
            <Ability {...block} />
          {:else if block.type === 'item'}
            <Item item={block} {colour} />
          {:else if block.type === 'figure'}
            <Figure {...block} />
          {:else if block.type === 'slip'}
            <Slip {...block} />
          {:else if block.type === 'map'}
            <GridMap {...block} />
          {:else if block.type === 'bracket'}
            <Bracket {...block} />
          {:else if block.type === 'warning' || block.type === 'errand'}
            <p class={block.type}>{block.text}</p>
          {:else}
            <Table {...block} />
          {/if}
        {/each}
      </div>
    {/each}
  </div>
  <footer><span>Sandtable</span><span data-folio></span></footer>
</article>
