<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { nameOf } from '#shared/base/names';
  import { isAtHand, type Rack } from '#shared/paints/needs';
  import type { RecipeStep, Swatch } from '#shared/paints/records';
  import { distinctPaints, fullNameOf, swatchOf } from '#shared/paints/swatch';
  import { paintLink } from '../../../navigation/links/paints';
  import Dab from '../../../parts/paints/Dab.svelte';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import PaintChooser from '../paints/PaintChooser.svelte';

  interface Props {
    step: RecipeStep;
    number: number;
    rack: Rack;
    menu: MenuItem[];
    onchange: (step: RecipeStep, label: string, field?: string) => void;
  }

  let { step, number, rack, menu, onchange }: Props = $props();
  let paints: HTMLElement;
  let choosing = $state(false);

  function add(paint: Swatch): void {
    onchange(
      { ...step, paints: distinctPaints([...step.paints, swatchOf(paint)]) },
      `Add ${nameOf(paint)} to a step`,
    );
  }

  function remove(index: number): void {
    paints.querySelector<HTMLElement>(':scope > button')!.focus();
    const label = `Take ${nameOf(step.paints[index]!)} out of a step`;
    onchange({ ...step, paints: step.paints.toSpliced(index, 1) }, label);
  }
</script>

<li>
  <span class="number hint figures" aria-hidden="true">{number}</span>
  <TextField
    class="technique"
    aria-label="Technique of step {number}"
    placeholder="Technique"
    list="techniques"
    value={step.technique}
    onchange={(technique) => onchange({ ...step, technique }, 'Change a technique', `technique ${step.id}`)}
  />
  <div class="paints row" bind:this={paints}>
    {#each step.paints as paint, index (index)}
      <span class={['chip', { missing: !isAtHand(paint, rack) }]}>
        <Dab {paint} />
        <a class="truncate" dir="auto" href={paintLink(paint)} title={fullNameOf(paint)}>{nameOf(paint)}</a>
        {#if !isAtHand(paint, rack)}<CircleAlert role="img" aria-hidden="false" aria-label="Missing" />{/if}
        <Button small variant="quiet" icon={X} label="Remove {nameOf(paint)}" onclick={() => remove(index)} />
      </span>
    {/each}
    <Button
      small
      variant="quiet"
      icon={Plus}
      label="Add a paint to step {number}"
      children={step.paints.length === 0 ? invitation : undefined}
      onclick={() => (choosing = true)}
    />
  </div>
  <TextField
    class="note"
    rows={1}
    aria-label="Note on step {number}"
    placeholder="Note"
    value={step.note}
    onchange={(note) => onchange({ ...step, note }, 'Edit a step’s note', `note ${step.id}`)}
  />
  <span class="menu"><Menu label="More for step {number}" items={menu} /></span>
  {#if choosing}<PaintChooser title="Add a paint" onpick={add} onclose={() => (choosing = false)} />{/if}
</li>

{#snippet invitation()}Add a paint{/snippet}

<style>
  li {
    display: grid;
    grid-template: 'number technique paints note menu' / 1.25rem 8.25rem minmax(0, 3fr) minmax(0, 2fr) auto;
    align-items: start;
    padding: 0.125rem 0;
    border-top: 1px solid var(--line);
  }

  @container (width < 34rem) {
    li {
      grid-template:
        'number technique note menu' '. paints paints paints' / 1.25rem minmax(0, 1fr) minmax(0, 1fr)
        auto;
    }
  }

  .number {
    line-height: var(--control);
    text-align: end;
  }

  .menu {
    grid-area: menu;
  }

  li > :global(.technique) {
    font-weight: 600;
  }

  li > :global(.note) {
    grid-area: note;
    padding-top: 0.35rem;
    font-size: var(--text-sm);
    field-sizing: content;
    resize: none;
  }

  li > :global(.note::placeholder) {
    font-style: italic;
  }

  .paints {
    grid-area: paints;
    gap: 0.125rem var(--space-1);
    padding: 0.125rem var(--space-1);
  }

  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 100%;
    padding-left: 0.1875rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--paper);
    font-size: var(--text-sm);
  }

  .chip :global(button) {
    margin-left: calc(-1 * var(--space-1));
    border-radius: 50%;
    color: var(--ink-soft);
  }

  .missing {
    border: 1px dashed var(--caution);
    color: var(--caution);
  }

  a {
    color: var(--ink);
    line-height: 1.5rem;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }
</style>
