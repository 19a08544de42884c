<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { showValue } from '#shared/base/fields';
  import { same, type Json, type JsonObject } from '#shared/base/json';
  import { optionGrid } from '#shared/rules/option-grid';
  import type { HouseOption } from '#shared/rules/rule-set';
  import Button from '../../ui/Button.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import SourceBadge from '../../ui/SourceBadge.svelte';

  interface Props {
    title: string;
    options: HouseOption[];
    values: JsonObject;
    onchange: (option: HouseOption, value: Json) => void;
  }

  let { title, options, values, onchange }: Props = $props();
  const numbers = $derived(options.filter((option) => option.type === 'number'));
  const tabled: HouseOption[] = $derived(numbers.length > 1 ? numbers : []);
  const differs = ({ id, initial }: HouseOption): boolean => id in values && !same(values[id], initial);
</script>

{#snippet editor(option: HouseOption, bare: boolean)}
  <FieldEditor
    field={option}
    value={values[option.id]}
    {bare}
    onchange={(value) => onchange(option, value)}
  />
{/snippet}

{#snippet badge({ source }: HouseOption)}
  {#if source !== 'author'}<SourceBadge {source} />{/if}
{/snippet}

{#snippet reset(option: HouseOption)}
  {#if differs(option)}
    {const initial = $derived(showValue(option, option.initial) || 'none')}
    <Button
      small
      variant="quiet"
      icon={RotateCcw}
      label="Reset {option.label} to {initial}"
      onclick={() => onchange(option, option.initial)}
    >
      {initial}
    </Button>
  {/if}
{/snippet}

<section>
  <h2 class="caps">{title}</h2>
  {#if tabled.length > 0}
    {const { head, rows } = $derived(optionGrid(tabled))}
    <div class="table">
      <table class={{ wide: head.length > 1 }}>
        {#if head.length > 0}
          <thead>
            <tr>
              <td></td>{#each head as aspect (aspect)}<th scope="col">{aspect}</th>{/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each rows as { label, options: cells } (label)}
            {const first = $derived(cells.find((option) => option !== undefined)!)}
            {const mixed = $derived(cells.some((option) => option && option.source !== first.source))}
            <tr class={{ differs: cells.some((option) => option && differs(option)) }}>
              <th scope="row" title={first.meaning}>
                {label}
                {#if !mixed}{@render badge(first)}{/if}
              </th>
              {#each cells as option, column (column)}
                <td>
                  {#if option}<div class="cell">
                      {@render reset(option)}{@render editor(option, true)}{#if mixed}{@render badge(
                          option,
                        )}{/if}
                    </div>{/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#each options.filter((option) => !tabled.includes(option)) as option (option.id)}
    <div class={['option', { differs: differs(option) }]}>
      {@render editor(option, false)}
      <span class="row">{@render reset(option)} {@render badge(option)}</span>
    </div>
  {/each}
</section>

<style>
  h2 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-strong);
  }

  table {
    --control: 1.625rem;
    --text-lg: var(--text-md);
    width: 100%;
  }

  th,
  td {
    padding-block: 0.1875rem;
  }

  .table {
    overflow-x: auto;
  }

  tbody th {
    padding-right: 0;
    font-weight: 400;
  }

  thead th {
    text-align: end;
  }

  td {
    padding-left: 0;
  }

  thead td {
    border-color: var(--line-strong);
  }

  .cell {
    display: flex;
    justify-content: end;
  }

  /* With several columns there is no room for the − and + buttons, or for anything beside a number. */
  .wide :global(.stepper button) {
    display: none;
  }

  .wide :is(th, td) {
    vertical-align: baseline;
  }

  .wide .cell {
    flex-direction: column;
    align-items: end;
    gap: 0.125rem;
  }

  .wide .cell > :global(.button) {
    order: 1;
  }

  .option {
    position: relative;
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .option :global([role='radiogroup']) {
    font-size: var(--text-sm);
  }

  .option .row {
    position: absolute;
    top: 0.375rem;
    right: var(--space-2);
    min-height: 1.625rem;
  }

  .differs {
    box-shadow: inset 0.1875rem 0 var(--brass);
  }

  .differs th {
    font-weight: 700;
  }
</style>
