<!-- @component A unit's card, set as a datasheet. The first face is given every block, and layout moves on what it cannot hold. -->
<script lang="ts">
  import { isBare, termOn } from '#shared/print/datasheets/sheet';
  import { otherTables, profileTables, weaponTables } from '#shared/print/datasheets/tables';
  import Art from '../Art.svelte';
  import CardStock, { type CardProps } from '../CardStock.svelte';
  import Paragraph from '../Paragraph.svelte';
  import Ability from './Ability.svelte';
  import Profiles from './Profiles.svelte';
  import Weapons from './Weapons.svelte';
  import Wounds from './Wounds.svelte';

  let { card, size, rules, first }: CardProps & { first: boolean } = $props();
  const { face } = $derived(card);
  const sheet = $derived(card.sheet!);

  const bare = $derived(isBare(card) && !card.photo);
  const weapons = $derived(weaponTables(sheet.weapons));

  const DOT = '\u00a0· ';
  const TWO_COLUMNS = 150;
  const columns = $derived(size.width >= TWO_COLUMNS ? 2 : 1);
  /** About how many letters of the smallest type cross a column. */
  const room = $derived((size.width / columns - 9) / 1.1);
  /** The heading cannot run on, so it is cut short, and what it may have lost is given again beneath. */
  const overlong = $derived(
    [face.name, face.subtitle, face.cost ?? ''].filter(({ length }) => length > room * 1.2),
  );
</script>

<CardStock {card} {size} {rules} kind={first ? 'sheet' : 'sheet rest'}>
  <div class={['panel', { narrow: size.width < 85, bare }]}>
    <header>
      {#if first}<Art name={face.name} colour={card.colour} photo={card.photo} />{/if}
      <div class="titles">
        <h1 dir="auto" class={{ long: face.name.length > room * columns * 0.36 }}>{face.name}</h1>
        <p>
          {#if first}
            <span dir="auto">{face.subtitle}</span>
            {#if face.cost}<b>{face.cost}{sheet.letters ? ' each' : ''}</b>{/if}
          {:else}
            <span>continued</span>
          {/if}
        </p>
      </div>
      {#if card.tag}<b class="tag">{card.tag}</b>{/if}
    </header>
    <div class="frames">
      <div data-frame>
        {#if first}
          {#each overlong as text, index (index)}<Paragraph {text} />{/each}
          {#each profileTables(sheet.profiles) as table, index (index)}
            <Profiles
              {table}
              {room}
              unit={sheet.profiles.length === 1 ? `${face.name} ${face.subtitle}` : ''}
            />
          {/each}
          <Wounds {sheet} />
          {#each face.flags as flag, index (index)}<p class="warning" dir="auto">{flag}</p>{/each}
          {#each weapons as table, index (index)}<Weapons {table} {room} alongside={weapons} />{/each}
          {#each otherTables(sheet.lines) as table, index (index)}<Weapons
              {table}
              {room}
              alongside={[table]}
            />{/each}
          {#if sheet.named.length + face.rules.length > 0}<h2 data-aside>Abilities</h2>{/if}
          {#if sheet.named.length > 0}<p class="named" dir="auto">
              {sheet.named.map((term) => termOn(sheet, term)).join(DOT)}
            </p>{/if}
          {#each face.rules as { term, text }, index (index)}<Ability
              term={termOn(sheet, term)}
              {text}
            />{/each}
          {#each sheet.lists as { label, items }, index (index)}
            <p class="list" dir="auto"><b>{label}</b> {bare ? ['', ...items].join('\n') : items.join(DOT)}</p>
          {/each}
        {/if}
      </div>
      {#if columns > 1}<div data-frame></div>{/if}
    </div>
  </div>
</CardStock>
