<script lang="ts">
  import Art from './Art.svelte';
  import CardStock, { type CardProps } from './CardStock.svelte';
  import Paragraph from './Paragraph.svelte';

  let { card, size, rules }: CardProps = $props();
  const { face, recipe = [] } = $derived(card);
</script>

<CardStock {card} {size} {rules} kind="front recipe">
  <div class="panel">
    <div data-frame>
      <header>
        <h1 dir="auto" class={{ long: face.name.length > 20 }}>{face.name}</h1>
        <p><span>{face.subtitle}</span> <span>{face.cost}</span></p>
      </header>
      {#if card.photo}<Art name={face.name} colour={card.colour} photo={card.photo} />{/if}
      {#each recipe as { name, steps }, part (part)}
        {#if name}<h2 class="recipe-part" dir="auto">{name}</h2>{/if}
        {#each steps as { technique, paints, note }, index (index)}
          <div class="recipe-step">
            <b dir="auto">{technique}</b>
            <div>
              {#each paints as { name, origin, colour }, at (at)}
                <p class="recipe-paint">
                  <svg viewBox="0 0 20 12" aria-hidden="true">
                    <rect x="0.5" y="0.5" width="19" height="11" rx="2" fill={colour ?? 'none'} />
                  </svg>
                  <bdi>{name}</bdi>
                  <small>{origin}</small>
                </p>
              {/each}
              {#if note}<p class="recipe-note" dir="auto">{note}</p>{/if}
            </div>
          </div>
        {/each}
      {/each}
      {#each face.rules as rule, index (index)}<Paragraph {...rule} />{/each}
    </div>
  </div>
</CardStock>
