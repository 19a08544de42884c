<!-- @component A datasheet as its roster gave it, with every value open to correction. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    abilityKey,
    addedAbilities,
    corrected,
    countKey,
    keyedAbilities,
    keyedLines,
    valueKey,
    weaponKey,
    weaponsWithAdded,
    withCorrection,
  } from '#shared/armies/corrections';
  import { nameOf } from '#shared/base/names';
  import type { Datasheet, WeaponLine } from '#shared/engine/datasheet';
  import Button from '../../../ui/Button.svelte';
  import Correctable, { type Correcting } from './Correctable.svelte';

  interface Props extends Correcting {
    sheet: Datasheet;
    /** It is a unit's, and not that of some of its models. */
    whole?: boolean;
    /** Stands under the weapons. */
    children?: Snippet;
  }

  let { sheet, whole = false, children, ...correcting }: Props = $props();
  const NOTE = 'Note';

  const { corrections = {} } = $derived(correcting);
  const added = $derived(addedAbilities(sheet, corrections).map(({ name }) => ({ name, text: '' })));
  const abilities = $derived(
    keyedAbilities([...added, ...sheet.abilities]).filter(([key]) => !whole || key !== abilityKey(NOTE)),
  );
  const note = $derived(sheet.abilities.find(({ name }) => name === NOTE)?.text ?? '');
  const wounds = $derived(corrected(sheet, withCorrection(corrections, 'wounds', undefined)).wounds);
  /** Only an ability that is open has a box, since a unit may have hundreds. */
  const opened: Record<string, boolean> = $state({});
</script>

{#snippet row(key: string, line: WeaponLine, isWeapon: boolean)}
  {const name = $derived(nameOf(line))}
  <div class="line" role="group" aria-label={name}>
    <p>
      <strong><bdi>{name}</bdi></strong> <span class="hint"><bdi>{line.kind}</bdi></span>
      {#if isWeapon && !sheet.weapons.includes(line)}
        <Button
          small
          variant="quiet"
          label="Remove {name}"
          onclick={() => correcting.oncorrect(weaponKey(line.name), undefined)}
        >
          Remove
        </Button>
      {/if}
    </p>
    <div class="cells">
      {#if isWeapon && line.count !== undefined}
        <div class="cell">
          <span class="hint" aria-hidden="true">Number</span>
          <Correctable
            key={countKey(key)}
            given={String(line.count)}
            least={0}
            label="Number of {name} carried"
            {...correcting}
          />
        </div>
      {/if}
      {#each line.values as { label, value }, at (at)}
        <div class="cell">
          <span class="hint" aria-hidden="true"><bdi>{label}</bdi></span>
          <Correctable key={valueKey(key, label)} given={value} label="{label} of {name}" {...correcting} />
        </div>
      {/each}
    </div>
  </div>
{/snippet}

{#snippet text(title: string, key: string, given: string)}
  <div class="line">
    <strong aria-hidden="true">{title}</strong>
    <Correctable {key} {given} rows={1} label={title} {...correcting} />
  </div>
{/snippet}

<div class="parts">
  {#if whole}{@render text('Note on its card', abilityKey(NOTE), note)}{/if}
  {#each keyedLines(sheet.lines) as [key, line] (key)}{@render row(key, line, false)}{/each}
  {#if wounds !== undefined}
    <div class="row">
      <strong aria-hidden="true">Wounds to track for each</strong>
      <Correctable
        key="wounds"
        given={String(wounds)}
        least={1}
        label="Wounds to track for each"
        {...correcting}
      />
    </div>
  {/if}
  {#each keyedLines(weaponsWithAdded(sheet, corrections)) as [key, weapon] (key)}{@render row(
      key,
      weapon,
      true,
    )}{/each}
  {@render children?.()}
  {#if abilities.length > 0}
    <div>
      {#each abilities as [key, ability] (key)}
        <details bind:open={opened[key]}>
          <summary>
            <bdi>{nameOf(ability)}</bdi>
            {#if key in corrections}<span class="hint">
                {corrections[key] ? 'corrected' : 'left off'}
              </span>{/if}
          </summary>
          {#if opened[key]}<Correctable
              {key}
              given={ability.text}
              rows={2}
              label={nameOf(ability)}
              {...correcting}
            />{/if}
        </details>
      {/each}
    </div>
  {/if}
  {#if whole || sheet.equipment.length > 0}{@render text(
      'Equipment',
      'equipment',
      sheet.equipment.join(', '),
    )}{/if}
  {#if whole || sheet.keywords.length > 0}{@render text(
      'Keywords',
      'keywords',
      sheet.keywords.join(', '),
    )}{/if}
  {#if whole}{@render text('Role', 'role', sheet.role)}{/if}
</div>

<style>
  .parts,
  .line {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-2);
  }

  .line {
    gap: 0;
  }

  .cells {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
  }

  .cell {
    display: grid;
    align-content: start;
    justify-items: start;
    max-width: 100%;
  }

  .cell > .hint {
    min-width: 2.25rem;
    font-size: var(--text-xs);
    text-align: center;
  }

  summary {
    padding-block: 0.125rem;
    cursor: pointer;
  }
</style>
