<!-- @component Picks a row of a table, by hand or by a roll. Its words can then be changed for this one unit. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Mark } from '#shared/campaigns/records';
  import { seeded } from '#shared/dice/roller';
  import { freshSeed } from '../../../../parts/start-game';
  import Button from '../../../../ui/Button.svelte';
  import Dialog from '../../../../ui/Dialog.svelte';
  import TextField from '../../../../ui/fields/TextField.svelte';

  interface Props {
    title: string;
    table: readonly Mark[];
    held: readonly { name: string }[];
    ongive: (mark: Mark) => void;
    onclose: () => void;
  }

  let { title, table, held, ongive, onclose }: Props = $props();
  let row = $state(-1);
  let mark = $state({ name: '', text: '' });
  const isHeld = ({ name }: Mark): boolean => held.some((each) => each.name === name);

  function pick(at: number): void {
    row = at;
    mark = { ...table[at]! };
  }

  /** What it has already is rolled again, unless it has them all. */
  function roll(): void {
    const rows = [...table.keys()].filter((at) => !isHeld(table[at]!) || table.every(isHeld));
    pick(rows[seeded(freshSeed())(0, rows.length - 1)]!);
  }

  function give(): void {
    if (mark.name.trim()) ongive({ name: mark.name.trim(), text: mark.text.trim() });
  }
</script>

<Dialog {title} {onclose} onsubmit={give}>
  <div class="stack table" role="radiogroup" aria-label="The table">
    {#each table as each, at (at)}
      <label>
        <input type="radio" name="row" checked={row === at} onchange={() => pick(at)} />
        <span dir="auto">
          <strong>{at + 1}. {each.name}</strong>
          <span class="hint">{each.text} {isHeld(each) ? '(It has this.)' : ''}</span>
        </span>
      </label>
    {/each}
  </div>
  <label class="stack">
    <strong>Name</strong><TextField value={mark.name} onchange={(name) => (mark.name = name)} />
  </label>
  <label class="stack">
    <strong>Effect</strong><TextField value={mark.text} onchange={(text) => (mark.text = text)} />
  </label>
  {#snippet actions()}
    <Button icon={Dices} disabled={table.length === 0} onclick={roll}>Roll for one</Button>
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" disabled={!mark.name.trim()}>Give it</Button>
  {/snippet}
</Dialog>

<style>
  .table label {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }

  .stack {
    gap: var(--space-1);
  }
</style>
