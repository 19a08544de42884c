<!-- @component Which cards to print, and how many of each. -->
<script lang="ts">
  import type { Card } from '#shared/print/job';
  import { MAX_COPIES } from '#shared/print/settings';
  import Button from '../../ui/Button.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import NumberField from '../../ui/fields/NumberField.svelte';
  import { copiesOf, type Copies } from './copies';
  import { FIELDS } from './setting-fields';

  interface Props {
    cards: Card[];
    copies: Copies;
    /** The army's own rules go in the glossary, and not on cards. */
    glossary: boolean;
    onchange: (copies: Copies) => void;
  }

  let { cards, copies, glossary, onchange }: Props = $props();
  const glossed = $derived(cards.filter(({ sheet }) => glossary && sheet?.armyWide));
  const printed = $derived(cards.filter((card) => !glossed.includes(card)));
  const chosen = $derived(printed.filter(({ id }) => copiesOf(copies, id) > 0));

  function set(id: string, count: number): void {
    onchange({ ...copies, own: { ...copies.own, [id]: count } });
  }

  const without = (left: Card[]): Copies['own'] => Object.fromEntries(left.map(({ id }) => [id, 0]));
  const setEach = (each: number): void =>
    onchange({ each, own: without(cards.filter(({ id }) => copiesOf(copies, id) === 0)) });
</script>

<FieldEditor field={FIELDS.copies} value={copies.each} onchange={(each) => setEach(Number(each))} />
{#if cards.length > 1}
  <div role="group" aria-label="Cards">
    <div class="row head">
      <b>{chosen.length} of {printed.length} cards</b>
      <Button small variant="quiet" onclick={() => onchange({ ...copies, own: {} })}>All</Button>
      <Button small variant="quiet" onclick={() => onchange({ ...copies, own: without(cards) })}>None</Button>
    </div>
    <ul class="bare-list">
      {#each [...printed, ...glossed] as { id, face, tag }, at (id)}
        {const name = $derived(tag ? `${face.name} ${tag}` : face.name)}
        {const count = $derived(copiesOf(copies, id))}
        <li>
          <label>
            <input
              type="checkbox"
              checked={count > 0}
              onchange={() => set(id, count > 0 ? 0 : copies.each)}
            />
            <span class="name" dir="auto">{name}</span>
          </label>
          {#if at >= printed.length}<span class="hint">glossary</span>{:else}<NumberField
              aria-label="Copies of {name}"
              live
              min={0}
              max={MAX_COPIES}
              value={count}
              onchange={(typed) => set(id, typed)}
            />{/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .head {
    gap: 0;
  }

  b {
    flex: 1;
    font-weight: 600;
  }

  li,
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  li {
    flex-wrap: wrap;
    row-gap: 0;
    min-height: 1.875rem;
    margin: 0 calc(-1 * var(--space-1));
    padding: 0 var(--space-1);
    content-visibility: auto;
  }

  .name {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  li :global(.refusal) {
    flex-basis: 100%;
  }

  label {
    flex: 1;
    min-width: 0;
  }

  li :global([role='spinbutton']) {
    width: 3.25rem;
    min-height: 1.5rem;
    padding-block: 0;
  }
</style>
