<script lang="ts">
  import { INCH_MARK } from '#shared/base/lengths';
  import { nameOf } from '#shared/base/names';
  import { withMap } from '#shared/scenarios/edits';
  import { generatedMap } from '#shared/table/layouts/country';
  import { resized } from '#shared/table/layouts/edits';
  import { LONGEST_TABLE, SHORTEST_TABLE } from '#shared/table/terrain';
  import { sideColours } from '../../../../parts/table/drawing';
  import { terrainEditor } from '../../../../parts/table/editor/terrain-editor.svelte';
  import TerrainHandles from '../../../../parts/table/editor/TerrainHandles.svelte';
  import TerrainPanel from '../../../../parts/table/editor/TerrainPanel.svelte';
  import Surface from '../../../../parts/table/Surface.svelte';
  import NumberField from '../../../../ui/fields/NumberField.svelte';
  import { useEditing } from './editing';

  const editing = useEditing();
  const { map, sides } = $derived(editing.scenario);
  const editor = terrainEditor(
    () => map,
    (label, changed, merge) => editing.change(withMap(editing.scenario, changed), merge, label),
  );
</script>

<div class="map" style={sideColours(sides)}>
  <Surface board={map} tool={editor} follow={editor.piece}><TerrainHandles {editor} /></Surface>
  <div class="tools stack">
    <div class="row">
      {#each [['width', 'Inches across'], ['depth', 'Inches deep']] as const as [size, label] (size)}
        <label class="row">
          <strong>{label}</strong>
          <NumberField
            min={SHORTEST_TABLE}
            max={LONGEST_TABLE}
            suffix={INCH_MARK}
            value={map[size]}
            onchange={(inches) =>
              editor.replace('Resize the table', resized(map, { ...map, [size]: inches }))}
          />
        </label>
      {/each}
    </div>
    <TerrainPanel {editor} sides={sides.map(nameOf)} generated={generatedMap} />
  </div>
</div>

<style>
  .map {
    display: grid;
    grid-template: max(100dvh - 12.5rem, 18rem) / minmax(0, 1fr) min(27rem, 50%);
    gap: var(--space-4);
  }

  .tools {
    position: relative;
    gap: var(--space-2);
    padding: 0.25rem;
    overflow: auto;
  }
</style>
