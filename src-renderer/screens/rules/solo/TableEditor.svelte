<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { percent } from '#shared/base/percent';
  import { nextRow, withColumn, withoutColumn, withPart, withPastedTable } from '#shared/solo/edits';
  import { problemsInRolls } from '#shared/solo/problems';
  import { MOST, type Table } from '#shared/solo/records';
  import { tableInCells } from '#shared/solo/reference';
  import { readPastedTable } from '#shared/solo/tables/pasted';
  import { rowChances } from '#shared/solo/tables/reading';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { linesPasted, type Editing } from './editing';
  import PartHead from './PartHead.svelte';
  import PasteDialog, { type Pasted } from './PasteDialog.svelte';
  import Rows from './Rows.svelte';

  let { set, table, save }: Editing & { table: Table } = $props();
  const library = useLibrary();
  const chances = $derived(rowChances(table));
  const columns = $derived(table.columns.length > 0 ? table.columns : ['Result']);
  let pasting = $state<string | null>(null);

  const put = (edited: Table, merge?: string): void => save(withPart(set, edited), merge);

  function read(text: string): Pasted {
    const pasted = { ...readPastedTable(text, library.newId), id: table.id };
    return {
      shown: tableInCells({ ...pasted, name: pasted.name || table.name }),
      problems: problemsInRolls(pasted),
      accept: () => save(withPastedTable(set, pasted)),
    };
  }
</script>

<svelte:document onpaste={(event) => (pasting ??= linesPasted(event))} />

<PartHead {set} part={table} {save} onpaste={() => (pasting = '')}>
  {#snippet fields()}
    <label>
      <span>Dice</span>
      <TextField
        whole
        size={8}
        maxlength={MOST.name}
        value={table.dice}
        onchange={(dice) => put({ ...table, dice: dice.trim() })}
      />
    </label>
  {/snippet}
  <Rows
    noun="row"
    parts={table.rows}
    most={MOST.rows}
    blank={(id) => nextRow(table, id)}
    onchange={(rows, merge) => put({ ...table, rows }, merge)}
  >
    {#snippet head()}
      <th class="narrow">Roll</th>
      {#each table.columns as heading, column (column)}
        <th>
          <div class="heading">
            <TextField
              aria-label="Heading of column {column + 1}"
              maxlength={MOST.name}
              value={heading}
              onchange={(to) =>
                put({ ...table, columns: table.columns.with(column, to) }, `column ${column}`)}
            />
            <Button
              variant="quiet"
              small
              icon={X}
              label="Remove column {column + 1}"
              onclick={() => put(withoutColumn(table, column))}
            />
          </div>
        </th>
      {:else}
        <th>Result</th>
      {/each}
      <th class="narrow">Chance</th>
    {/snippet}
    {#snippet cells(row, change, name, at)}
      <td>
        <TextField
          aria-label="Roll of {name}"
          maxlength={MOST.name}
          value={row.roll}
          onchange={(roll) => change({ roll })}
        />
      </td>
      {#each columns as heading, column (column)}
        <td>
          <TextField
            rows={1}
            data-first
            aria-label="{heading || `Column ${column + 1}`} of {name}"
            placeholder={column > 0 ? 'as the first' : ''}
            maxlength={MOST.text}
            value={row.cells[column] ?? ''}
            onchange={(text) =>
              change({ cells: columns.map((_, each) => (each === column ? text : (row.cells[each] ?? ''))) })}
          />
        </td>
      {/each}
      <td><p class="figures chance">{percent(Math.min(chances[at]!, 1))}</p></td>
    {/snippet}
    <Button
      small
      icon={Plus}
      disabled={columns.length >= MOST.columns}
      onclick={() => put(withColumn(table))}
    >
      Add a column
    </Button>
  </Rows>
</PartHead>

{#if pasting !== null}
  <PasteDialog
    title="Paste a table"
    example={['1-3 Fair', '4-5 Rain', '6 Fog for [d3] turns']}
    button="Replace the rows"
    text={pasting}
    {read}
    onclose={() => (pasting = null)}
  />
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
  }

  .chance {
    padding: var(--space-1);
    color: var(--ink-soft);
  }
</style>
