<script lang="ts">
  import { apart } from '#shared/base/lengths';
  import StatValue from '../../../ui/StatValue.svelte';
  import Art from './Art.svelte';
  import CardStock, { type CardProps } from './CardStock.svelte';
  import Paragraph from './Paragraph.svelte';
  import Table from './Table.svelte';
  import Track from './Track.svelte';

  let { card, size, rules }: CardProps = $props();
  const { face } = $derived(card);

  const statRows = $derived.by(() => {
    const most = Math.max(3, Math.floor(size.width / 9));
    const rows = Math.ceil(face.stats.length / most);
    const each = Math.ceil(face.stats.length / rows);
    return Array.from({ length: rows }, (_, row) => face.stats.slice(row * each, (row + 1) * each));
  });
</script>

<CardStock {card} {size} {rules} kind="front">
  <div class="panel">
    <div data-frame>
      <header>
        <div class="naming">
          <h1 dir="auto" class={{ long: face.name.length > 20 }}>{face.name}</h1>
          {#if card.tag}<b class="tag">{card.tag}</b>{/if}
        </div>
        <p><span dir="auto">{face.subtitle}</span> <span class="cost">{face.cost}</span></p>
      </header>
      <Art name={face.name} colour={card.colour} photo={card.photo} />
      {#each statRows as stats, row (row)}
        <div class="stats">
          {#each stats as { label, value }, index (index)}
            <div>
              <b class={{ long: apart(value)[0].length > 4 }}><StatValue {value} /></b> <span>{label}</span>
            </div>
          {/each}
        </div>
      {/each}
      {#each face.tracks as track, index (index)}<Track {...track} />{/each}
      {#each face.flags as flag, index (index)}<p class="warning" dir="auto">{flag}</p>{/each}
      {#each face.ranges ?? [] as { title, bands }, index (index)}
        <div class="range">
          <b dir="auto">{title}</b>
          {#each bands as { label, value }, band (band)}
            <span><StatValue value={label} /> <b>{value}</b></span>
          {/each}
        </div>
      {/each}
      {#each face.tables as table, index (index)}<Table {...table} />{/each}
      {#each face.rules as rule, index (index)}<Paragraph {...rule} />{/each}
    </div>
  </div>
</CardStock>
