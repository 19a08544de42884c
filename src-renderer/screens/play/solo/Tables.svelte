<!-- @component Every table and deck of the library, to roll on and draw from. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { nameOf } from '#shared/base/names';
  import { searcher } from '#shared/base/search';
  import { cardInWords, deckKey, pileOf } from '#shared/solo/decks';
  import { lookUp } from '#shared/solo/lookup';
  import { generalsIn } from '#shared/solo/opponent';
  import { MOST, type Deck, type SoloSet, type Table } from '#shared/solo/records';
  import { soloSetsIn } from '#shared/solo/sets';
  import { useLibrary } from '../../../library/library';
  import { soloLink } from '../../../navigation/links/rules';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import type { Desk } from './desk.svelte';

  let { desk }: { desk: Desk } = $props();
  const library = useLibrary();
  let query = $state('');
  let plus = $state(0);

  const groups = $derived.by(() => {
    const inUse = generalsIn(desk.soFar).at(-1)?.set;
    const sets = soloSetsIn(library).sort((a, b) => Number(b.id === inUse) - Number(a.id === inUse));
    const found = sets.map((set) => {
      const all = [...set.decks, ...set.tables];
      // The opponent rolls on its reaction tables itself, so they are only in the way here.
      const parts = query.trim()
        ? searcher(all, (part) => [nameOf(part)])(query)
        : all.filter(({ id }) => !set.situations.some(({ table }) => table === id));
      return { set, parts };
    });
    return found.filter(({ parts }) => parts.length > 0);
  });

  function use(set: SoloSet, part: Table | Deck, card?: string): void {
    const source =
      'rows' in part
        ? ({ is: 'table', table: part, plus } as const)
        : ({ is: 'deck', deck: part, card } as const);
    desk.begin(lookUp(set, source, desk.soFar), () => (plus = 0));
  }

  const shuffle = (set: SoloSet, deck: Deck): boolean =>
    desk.record(() => ({ is: 'shuffle', deck: deckKey(set, deck), name: nameOf(deck) }));

  export function submit(): void {
    if (groups[0]) use(groups[0].set, groups[0].parts[0]!);
  }
</script>

<div class="stack tables">
  <div class="row">
    <input
      type="search"
      aria-label="Find a table or a deck"
      placeholder="Find a table or a deck"
      data-autofocus
      bind:value={query}
    />
    <label class="row">
      Modifier <NumberField
        min={-MOST.plus}
        max={MOST.plus}
        empty={0}
        value={plus}
        onchange={(to) => (plus = to)}
      />
    </label>
    <Button type="submit" keys="Enter" disabled={groups.length === 0} data-repeats>Use the first</Button>
    <Button variant="quiet" href={soloLink()}>Write your own</Button>
  </div>
  <div class="sets">
    {#each groups as { set, parts } (set.id)}
      <section aria-label={nameOf(set)}>
        <h3 class="caps" dir="auto">{nameOf(set)}</h3>
        <div class="parts">
          {#each parts as part ('rows' in part ? part.id : `deck ${part.id}`)}
            {#if 'rows' in part}
              <button type="button" data-repeats onclick={() => use(set, part)}>
                <span class="truncate" dir="auto">{nameOf(part)}</span>
                <small>{part.dice}</small>
              </button>
            {:else}
              {const { left, drawn } = $derived(pileOf(set, part, desk.soFar))}
              <div class="deck row">
                <button type="button" onclick={() => use(set, part)}>
                  <span class="truncate" dir="auto">{nameOf(part)}</span>
                  <small>{left.length} of {left.length + drawn.length} cards left</small>
                </button>
                <Button
                  small
                  icon={Shuffle}
                  aria-label="Shuffle {nameOf(part)}"
                  disabled={drawn.length === 0}
                  onclick={() => shuffle(set, part)}
                >
                  Shuffle
                </Button>
                {#if desk.ownDice}
                  <select
                    aria-label="The real card drawn from {nameOf(part)}"
                    onchange={({ currentTarget: list }) => (use(set, part, list.value), (list.value = ''))}
                  >
                    <option value="">I drew…</option>
                    {#each part.cards.filter( (card) => left.some((each) => each.card === card) ) as card (card.id)}
                      <option value={card.id}>{card.name || cardInWords(card)}</option>
                    {/each}
                  </select>
                {/if}
                {#if drawn.length > 0}
                  <p class="hint" dir="auto">
                    Drawn: {drawn.map(({ card }) => card.name || cardInWords(card)).join(', ')}
                  </p>
                {/if}
              </div>
            {/if}
          {/each}
        </div>
      </section>
    {:else}
      <p>No table or deck has that name.</p>
    {/each}
  </div>
</div>

<style>
  .tables {
    height: 100%;
  }

  [type='search'] {
    flex: 1 1 12rem;
  }

  .sets {
    min-height: 5rem;
    padding: 0.25rem;
    overflow: auto;
  }

  section + section {
    margin-top: var(--space-3);
  }

  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .deck {
    grid-column: 1 / -1;
  }

  .deck button {
    flex: 0 1 19.5rem;
  }

  .deck p {
    flex: 1 1 12rem;
  }

  select {
    width: 8rem;
  }

  button {
    justify-content: space-between;
    min-width: 0;
    font-weight: 600;
  }

  button:hover {
    background: var(--accent-wash);
  }

  small {
    flex: none;
    max-width: 50%;
    overflow: hidden;
    color: var(--ink-soft);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
