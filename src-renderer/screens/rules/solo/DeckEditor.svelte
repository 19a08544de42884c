<script lang="ts">
  import { copiesIn } from '#shared/solo/decks';
  import { withCards, withPart } from '#shared/solo/edits';
  import { MOST, type Deck } from '#shared/solo/records';
  import { deckInCells } from '#shared/solo/reference';
  import { readPastedCards } from '#shared/solo/tables/pasted';
  import { several } from '#shared/rules/wording';
  import { useLibrary } from '../../../library/library';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { linesPasted, type Editing } from './editing';
  import PartHead from './PartHead.svelte';
  import PasteDialog, { type Pasted } from './PasteDialog.svelte';
  import Rows from './Rows.svelte';

  let { set, deck, save }: Editing & { deck: Deck } = $props();
  const library = useLibrary();
  let pasting = $state<string | null>(null);

  function read(text: string): Pasted {
    const cards = readPastedCards(text, library.newId);
    const longer = withCards(deck, cards);
    return {
      shown: deckInCells({ ...deck, cards }),
      problems: [],
      accept: () => save(withPart(set, longer)),
    };
  }
</script>

<svelte:document onpaste={(event) => (pasting ??= linesPasted(event))} />

<PartHead {set} part={deck} {save} onpaste={() => (pasting = '')}>
  <Rows
    noun="card"
    parts={deck.cards}
    most={MOST.cards}
    blank={(id) => ({ id, name: '', text: '', copies: 1, shuffles: false })}
    onchange={(cards, merge) => save(withPart(set, { ...deck, cards }), merge)}
  >
    {#snippet head()}
      <th class="wide">Card</th>
      <th>What happens</th>
      <th class="narrow">Copies</th>
      <th class="narrow">Shuffles</th>
    {/snippet}
    {#snippet cells(card, change, name)}
      <td>
        <TextField
          aria-label="Name of {name}"
          maxlength={MOST.name}
          value={card.name}
          onchange={(name) => change({ name })}
        />
      </td>
      <td>
        <TextField
          rows={1}
          aria-label="Text of {name}"
          maxlength={MOST.text}
          value={card.text}
          onchange={(text) => change({ text })}
        />
      </td>
      <td>
        <NumberField
          aria-label="Copies of {name}"
          min={1}
          max={MOST.copies}
          value={card.copies}
          onchange={(copies) => change({ copies })}
        />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label="The deck is shuffled after {name}"
          bind:checked={() => card.shuffles, (shuffles) => change({ shuffles })}
        />
      </td>
    {/snippet}
    <span class="hint">{several(copiesIn(deck).length, 'card')} in all</span>
  </Rows>
</PartHead>

{#if pasting !== null}
  <PasteDialog
    title="Paste cards"
    example={['3x All quiet: Nothing happens.', 'Fog: Nothing is seen beyond 12 inches.']}
    button="Add the cards"
    text={pasting}
    {read}
    onclose={() => (pasting = null)}
  />
{/if}
