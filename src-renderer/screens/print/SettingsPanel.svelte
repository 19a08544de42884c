<!-- @component The settings that bear on what is being printed. -->
<script lang="ts">
  import type { Field } from '#shared/base/fields';
  import type { Card, Content } from '#shared/print/job';
  import type { PrintSettings } from '#shared/print/settings';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import { FIELDS } from './setting-fields';

  interface Props {
    settings: PrintSettings;
    layout: Content['layout'];
    cards: Card[];
    /** Whether any unit has joined another. */
    led: boolean;
    /** The settings that this kind of page decides for itself. */
    fixed?: Partial<PrintSettings>;
    onchange: (settings: PrintSettings) => void;
  }

  let { settings, layout, cards, led, fixed = {}, onchange }: Props = $props();
  const set = (key: keyof PrintSettings, value: unknown): void => onchange({ ...settings, [key]: value });
  const datasheets = $derived(cards.some(({ sheet }) => sheet));
  const plain = $derived(!datasheets || cards.some(({ sheet }) => !sheet));
  const ownSize = $derived(
    (plain && settings.size === 'own') || (datasheets && settings.sheetSize === 'own'),
  );
  /** Where there are cards of both kinds, the settings that each has for itself must be told apart. */
  const fieldFor = (key: keyof typeof FIELDS): Field =>
    plain && key.startsWith('sheet')
      ? { ...FIELDS[key], label: `${FIELDS[key].label} (datasheets)` }
      : FIELDS[key];
</script>

{#snippet setting(key: keyof PrintSettings & keyof typeof FIELDS)}
  {#if !(key in fixed)}<FieldEditor
      field={fieldFor(key)}
      value={settings[key]}
      onchange={(value) => set(key, value)}
    />{/if}
{/snippet}

{#snippet pair(key: 'ownSize' | 'offset')}
  <div class="pair">
    {#each Object.entries(settings[key]) as [part, length] (part)}
      <FieldEditor
        field={FIELDS[part as keyof typeof FIELDS]}
        value={length}
        onchange={(value) => set(key, { ...settings[key], [part]: value })}
      />
    {/each}
  </div>
{/snippet}

{#if layout !== 'test-page'}{@render setting('look')}{/if}
{@render setting('paper')}
{#if layout === 'cards'}
  {#if plain}{@render setting('size')}{/if}
  {#if datasheets}{@render setting('sheetSize')}{/if}
  {#if ownSize && !fixed.ownSize}{@render pair('ownSize')}{/if}
  {@render setting('sides')}
{/if}
{#if layout === 'test-page' || (layout === 'cards' && (fixed.sides ?? settings.sides) === 'duplex')}
  {@render setting('flip')}
  {@render pair('offset')}
{/if}
{#if layout === 'cards'}
  {@render setting('bleed')}
  {@render setting('cutMarks')}
  {#if plain}{@render setting('merge')}{/if}
  {#if datasheets}
    {@render setting('sheetMerge')}
    {@render setting('glossary')}
    {#if led}{@render setting('leaders')}{/if}
  {/if}
  {@render setting('sharedRules')}
{/if}
<p class="hint">Print at 100% or “Actual size”, with no margins. The test page checks your printer.</p>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
