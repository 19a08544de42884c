<!-- @component The settings that bear on what is being printed. -->
<script lang="ts">
  import type { Content } from '#shared/print/job';
  import type { PrintSettings } from '#shared/print/settings';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import { FIELDS } from './setting-fields';

  interface Props {
    settings: PrintSettings;
    layout: Content['layout'];
    /** The settings that this kind of page decides for itself. */
    fixed?: Partial<PrintSettings>;
    onchange: (settings: PrintSettings) => void;
  }

  let { settings, layout, fixed = {}, onchange }: Props = $props();
  const set = (key: keyof PrintSettings, value: unknown): void => onchange({ ...settings, [key]: value });
</script>

{#snippet setting(key: keyof PrintSettings & keyof typeof FIELDS)}
  {#if !(key in fixed)}<FieldEditor
      field={FIELDS[key]}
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
  {@render setting('size')}
  {#if settings.size === 'own' && !fixed.ownSize}{@render pair('ownSize')}{/if}
  {@render setting('sides')}
{/if}
{#if layout === 'test-page' || (layout === 'cards' && (fixed.sides ?? settings.sides) === 'duplex')}
  {@render setting('flip')}
  {@render pair('offset')}
{/if}
{#if layout === 'cards'}
  {@render setting('bleed')}
  {@render setting('cutMarks')}
  {@render setting('merge')}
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
