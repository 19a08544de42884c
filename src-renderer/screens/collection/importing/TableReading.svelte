<!-- @component One table of the file: whether it is imported, its header, and what each column is read as. -->
<script lang="ts">
  import type { Preview } from '#shared/collection/sheets/preview';
  import { ROLE_LABELS, type Role } from '#shared/collection/sheets/roles';
  import { withHeader, withRole, withTable, type Wishes } from '#shared/collection/sheets/wishes';

  interface Props {
    table: Preview['tables'][number];
    index: number;
    alone: boolean;
    wishes: Wishes;
  }

  let { table, index, alone, wishes = $bindable() }: Props = $props();
  const title = $derived(table.name || `Table ${index + 1}`);
  const chosen = $derived(wishes.choices.tables?.[index]);
  // A table that was asked for, and still cannot be read, shows its columns so that they can be put right.
  const included = $derived(chosen?.include ?? (alone || !table.leftOut));
</script>

<section aria-label={alone ? undefined : title}>
  <div class="row head">
    {#if !alone}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => included, (include) => (wishes = withTable(wishes, index, { include }))}
        />
        <strong><bdi>{title}</bdi></strong>
      </label>
    {/if}
    {#if table.leftOut}
      <span class="hint">Left out: {table.leftOut}.</span>
      {#if alone && !chosen?.include}
        <button type="button" onclick={() => (wishes = withTable(wishes, index, { include: true }))}>
          Read it anyway
        </button>
      {/if}
    {/if}
    {#if included}
      <label class="header">
        Header
        <select
          bind:value={
            () => (chosen?.header === undefined ? table.header : chosen.header),
            (line) => (wishes = withHeader(wishes, index, line))
          }
        >
          <option value={null}>There is none</option>
          {#each table.top as { line, cells } (line)}
            <option value={line}>Row {line}: {cells.filter(Boolean).join(', ').slice(0, 70)}</option>
          {/each}
        </select>
      </label>
    {/if}
  </div>
  {#if included}
    <table>
      <thead><tr><th>Column</th><th>Read as</th><th>For example</th></tr></thead>
      <tbody>
        {#each table.columns as { heading, role, examples }, column (column)}
          <tr>
            <th scope="row" class="truncate" title={heading}><bdi>{heading}</bdi></th>
            <td>
              <select
                aria-label="Read {heading} as"
                class={{ aside: role === 'field' || role === 'ignore' }}
                bind:value={() => role, (role: Role) => (wishes = withRole(wishes, index, column, role))}
              >
                {#each Object.entries(ROLE_LABELS) as [value, label] (value)}
                  <option {value}>{label}</option>
                {/each}
              </select>
            </td>
            <td class="hint truncate">
              {#each examples as example, at (at)}<bdi>{example.slice(0, 80)}</bdi>{:else}<i>Empty</i>{/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  .head {
    column-gap: var(--space-4);
  }

  .header {
    display: flex;
    flex: 1 1 16rem;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  select {
    width: 100%;
    min-height: 1.625rem;
    padding-block: 0;
    font-size: var(--text-sm);
  }

  .aside {
    border-style: dashed;
    background: var(--paper);
    color: var(--ink-soft);
  }

  table {
    width: 100%;
    table-layout: fixed;
  }

  tr > * {
    padding-block: 0.125rem;
  }

  tr > :first-child {
    width: 22%;
    padding-left: 0;
  }

  thead th:nth-child(2) {
    width: 12rem;
  }

  td bdi {
    margin-right: var(--space-1);
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
</style>
