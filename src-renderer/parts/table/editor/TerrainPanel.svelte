<!-- @component The terrain editor's buttons, fields and keys. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Save from '@lucide/svelte/icons/save';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { InputError } from '#shared/base/input-error';
  import { TERRAIN, THINNEST_EDITED, TURN_STEP } from '#shared/table/layouts/edits';
  import { fairBoard } from '#shared/table/layouts/fair';
  import { isFair } from '#shared/table/layouts/pieces';
  import { isWay, LONGEST_LABEL, PIECE_KINDS, type Board, type Piece } from '#shared/table/terrain';
  import Button from '../../../ui/Button.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import KeyCap from '../../../ui/KeyCap.svelte';
  import { useKeys, type Binding } from '../../../ui/keys';
  import { freshSeed } from '../../start-game';
  import { placeInWords, taped } from '../drawing';
  import { nudges, shifted } from '../gestures';
  import LayoutsDialog from './LayoutsDialog.svelte';
  import SaveLayoutDialog from './SaveLayoutDialog.svelte';
  import type { TerrainEditor } from './terrain-editor.svelte';

  interface Props {
    editor: TerrainEditor;
    /** The names of the sides. */
    sides: readonly string[];
    generated?: (seed: number, board: Board) => Board;
  }

  let { editor, sides, generated = fairBoard }: Props = $props();
  const { board, piece } = $derived(editor);
  let dialog = $state<'layouts' | 'save' | null>(null);
  const onclose = (): void => void (dialog = null);

  const OF_A_WAY: Record<string, string> = { width: 'Length', depth: 'Width' };
  const size = $derived({
    min: THINNEST_EDITED,
    max: Math.max(board.width, board.depth),
    step: 0.1,
    suffix: '″',
  });
  const allMeasures = $derived([
    {
      id: 'width',
      label: 'Width',
      verb: 'Resize',
      key: 'w',
      by: 0.5,
      more: 'Wider',
      less: 'Narrower',
      ...size,
    },
    {
      id: 'depth',
      label: 'Depth',
      verb: 'Resize',
      key: 'd',
      by: 0.5,
      more: 'Deeper',
      less: 'Shallower',
      ...size,
    },
    {
      id: 'turn',
      label: 'Turn',
      verb: 'Turn',
      key: 'r',
      by: TURN_STEP,
      more: 'Turn clockwise',
      less: 'Turn anticlockwise',
      min: 0,
      max: 359,
      suffix: '°',
    },
  ] as const);
  const measures = $derived(allMeasures.filter(({ id }) => id !== 'turn' || piece?.kind !== 'zone'));

  const generate = (): void => editor.replace('Generate a table', generated(freshSeed(), board));

  const deploy = (side: number): void => editor.alter('Change', { side: side < 0 ? undefined : side });

  function rename(name: string): void {
    if (name.trim() === '') throw new InputError('It needs a name. To be rid of it, click Remove.');
    editor.alter('Name', { name: name.trim() });
  }

  function pickNext(way: 1 | -1): void {
    const count = board.terrain.length;
    if (count > 0) editor.picked = ((editor.picked ?? (way > 0 ? -1 : 0)) + way + count) % count;
  }

  const bend = ({ bend = 0 }: Piece, by: number): void => editor.alter('Bend', { bend: bend + by });

  const keysFor = (picked: Piece): Binding[] => [
    ...nudges('Move the piece', (by) => editor.alter('Move', shifted(picked, by))),
    ...measures.flatMap(({ id, verb, key, by, more, less }) => [
      { keys: key, does: more, repeats: true, run: () => editor.alter(verb, { [id]: picked[id] + by }) },
      {
        keys: `shift+${key}`,
        does: less,
        repeats: true,
        run: () => editor.alter(verb, { [id]: picked[id] - by }),
      },
    ]),
    ...(isWay(picked)
      ? [
          { keys: 'b', does: 'Bend it one way', repeats: true, run: () => bend(picked, 0.5) },
          { keys: 'shift+b', does: 'Bend it the other way', repeats: true, run: () => bend(picked, -0.5) },
          { keys: 'c', does: 'Continue it', run: editor.extend },
        ]
      : []),
    { keys: 't', does: 'Give the other side its twin', run: editor.twin },
    { keys: ['Delete', 'Backspace'], does: 'Remove the piece', run: editor.remove },
  ];

  useKeys('Laying out terrain', () => [
    ...PIECE_KINDS.map((kind, index) => ({
      keys: String(index + 1),
      does: `Add a ${kind}`,
      run: () => editor.add(kind),
    })),
    { keys: 'n', does: 'Pick the next piece', run: () => pickNext(1) },
    { keys: 'shift+n', does: 'Pick the piece before', run: () => pickNext(-1) },
    ...(piece ? keysFor(piece) : []),
    { keys: 'l', does: 'Pick a layout', run: () => (dialog = 'layouts') },
    { keys: 'g', does: 'Generate a fair table', run: generate },
    { keys: 's', does: 'Save the layout', run: () => (dialog = 'save') },
  ]);
</script>

<div class="stack">
  <div class="row">
    <Button icon={LayoutGrid} keys="l" onclick={() => (dialog = 'layouts')}>Layouts</Button>
    <Button icon={Dices} keys="g" data-repeats onclick={generate}>Generate</Button>
    <Button icon={Save} keys="s" onclick={() => (dialog = 'save')}>Save</Button>
  </div>
  <p class="hint">
    {isFair(board)
      ? 'This table is the same from both edges.'
      : 'This table differs from one edge to the other.'}
  </p>
  <h2 class="caps">Add</h2>
  <div class="row">
    {#each PIECE_KINDS as kind, index (kind)}
      <Button small keys={String(index + 1)} disabled={editor.full} onclick={() => editor.add(kind)}>
        {TERRAIN[kind].name}
      </Button>
    {/each}
  </div>
  <section class="panel stack" aria-label="The piece">
    <div role="status">
      {#if piece}
        <h3>{TERRAIN[piece.kind].name}</h3>
        <p class="hint">{TERRAIN[piece.kind].does} {placeInWords(piece)}.</p>
        <p class="visually-hidden">{taped(piece.width)} by {taped(piece.depth)}, turned {piece.turn}°.</p>
      {:else}
        <p>Click a piece, or press <KeyCap keys="n" /> for the next, to move, turn or resize it.</p>
      {/if}
    </div>
    {#if piece}
      {#if piece.kind === 'zone' || piece.kind === 'label'}
        {#key editor.picked}
          <div class="row">
            <label class="row">
              <strong>{piece.kind === 'zone' ? 'Name' : 'Words'}</strong>
              <TextField whole maxlength={LONGEST_LABEL} value={piece.name ?? ''} onchange={rename} />
            </label>
            {#if piece.kind === 'zone'}
              <label class="row">
                <strong>Who deploys here</strong>
                <select bind:value={() => piece.side ?? -1, deploy}>
                  <option value={-1}>Nobody</option>
                  {#each sides as name, side (side)}<option value={side}>{name}</option>{/each}
                </select>
              </label>
            {/if}
          </div>
        {/key}
      {/if}
      <div class="row">
        {#each measures as measure (measure.id)}
          <FieldEditor
            field={{
              ...measure,
              label: (isWay(piece) && OF_A_WAY[measure.id]) || measure.label,
              type: 'number',
              initial: 0,
            }}
            value={Math.round(piece[measure.id] * 10) / 10}
            onchange={(value) => editor.alter(measure.verb, { [measure.id]: value })}
          />
        {/each}
      </div>
      <p class="hint">
        Drag it or its handles. The arrows move it, <KeyCap keys="r" /> turns it, and <KeyCap keys="w" /> and
        <KeyCap keys="d" /> stretch it; Shift goes the other way.
      </p>
      <div class="row">
        {#if isWay(piece)}
          <Button small keys="c" disabled={editor.full} onclick={editor.extend}>Continue it</Button>
        {/if}
        <Button small keys="t" disabled={editor.full} onclick={editor.twin}>Twin for the other side</Button>
        <Button small icon={Trash} onclick={editor.remove}>Remove</Button>
      </div>
    {/if}
  </section>
</div>

{#if dialog === 'layouts'}
  <LayoutsDialog onpick={(name, picked) => editor.replace(`Lay out ${name}`, picked)} {onclose} />
{/if}
{#if dialog === 'save'}<SaveLayoutDialog {board} {onclose} />{/if}

<style>
  .stack {
    gap: var(--space-2);
  }

  select {
    max-width: 12rem;
  }

  .panel {
    margin-top: var(--space-2);
    padding: var(--space-3);
  }
</style>
