<!-- @component The table before the game: first its terrain, then the figures. Both share one history. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { untrack } from 'svelte';
  import type { Setup } from '#shared/engine/setup';
  import { deploymentZone } from '#shared/games/skirmash/table/setting';
  import { openBoard, scriptOf } from '#shared/scenarios/script';
  import { claimUndo } from '../../../library/undo.svelte';
  import Counter from '../../../parts/table/Counter.svelte';
  import { sideColours } from '../../../parts/table/drawing';
  import type { Draft } from '../../../parts/table/editor/draft.svelte';
  import { terrainEditor } from '../../../parts/table/editor/terrain-editor.svelte';
  import TerrainHandles from '../../../parts/table/editor/TerrainHandles.svelte';
  import TerrainPanel from '../../../parts/table/editor/TerrainPanel.svelte';
  import Lifted from '../../../parts/table/Lifted.svelte';
  import Surface from '../../../parts/table/Surface.svelte';
  import Zones from '../../../parts/table/Zones.svelte';
  import { takeFocus } from '../../../screens/play/prompts/take-focus';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import Tabs from '../../../ui/Tabs.svelte';
  import { deploying, type Arrangement } from './deploying.svelte';
  import DeployPanel from './DeployPanel.svelte';
  import Overflow from './Overflow.svelte';

  interface Props {
    draft: Draft<Arrangement>;
    /** Lined up, so that its figures have their letters. */
    setup: Setup;
    onstart: () => void;
    onclose: () => void;
  }

  let { setup, onstart, onclose, ...props }: Props = $props();
  const draft = untrack(() => props.draft);
  /** A scenario's map is changed in the scenario. */
  const mapped = untrack(() => scriptOf(setup) !== null);
  const STAGES = [
    ...(mapped ? [] : [{ id: 'terrain', label: 'Terrain' }]),
    { id: 'deploy', label: 'Deployment' },
  ];
  let stage = $state(STAGES[0]!.id);
  let panel: HTMLElement;

  const { board } = $derived(draft.value);
  const editor = terrainEditor(
    () => board,
    (label, changed, merge) => draft.change(label, { ...draft.value, board: changed }, merge),
  );
  const deploy = deploying(draft, () => setup);
  const { picked, wanted } = $derived(deploy);
  const zones = $derived(setup.sides.map((_, side) => deploymentZone(board, side)));

  function turnPage(): void {
    stage = stage === 'terrain' || mapped ? 'deploy' : 'terrain';
    panel.focus();
  }

  claimUndo(draft);
  useKeys('Setting up', () => [
    {
      keys: 'shift+t',
      does: stage === 'terrain' ? 'Go on to deployment' : 'Back to the terrain',
      run: turnPage,
    },
    { keys: 'Escape', does: 'Back to the sides', run: onclose },
  ]);
</script>

<div class="whole-page" style={sideColours(setup.sides)}>
  <Surface
    board={openBoard(setup, board)}
    tool={stage === 'terrain' ? editor : deploy}
    follow={stage === 'terrain' ? editor.piece : picked?.at}
  >
    <Zones {board} {zones} colours={setup.sides.map(({ colour }) => colour)} />
    {#if stage === 'terrain'}
      <TerrainHandles {editor} />
    {:else}
      {#each deploy.tokens as token (token.id)}
        <Counter {token} status={token.id === picked?.id ? 'acting' : 'ready'} />
      {/each}
      {#if picked && wanted}<Lifted {board} token={picked} {...wanted} />{/if}
    {/if}
  </Surface>
  <div class="desk" tabindex="-1" bind:this={panel} {@attach takeFocus}>
    <div class="stages">
      <Tabs label="Preparing the table" tabs={STAGES} selected={stage} onselect={(id) => (stage = id)}>
        {#if stage === 'terrain'}<TerrainPanel
            {editor}
            sides={setup.sides.map(({ name }) => name)}
          />{:else}<DeployPanel {deploy} {setup} {board} />{/if}
      </Tabs>
      <Overflow {setup} arrangement={draft.value} />
    </div>
    <div class="foot row">
      <Button onclick={onclose}>Back</Button>
      {#if !mapped}
        <Button keys="shift+t" onclick={turnPage}>{stage === 'terrain' ? 'Deploy' : 'Terrain'}</Button>
      {/if}
      <Button variant="primary" icon={Swords} keys="mod+Enter" onclick={onstart}>Start the game</Button>
    </div>
  </div>
</div>

<style>
  .whole-page {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(30rem, 50%);
    gap: var(--space-4);
    padding: var(--space-2) var(--space-5);
  }

  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .stages {
    position: relative;
    padding: 0.25rem;
    overflow: auto;
  }

  .stages > :global([role='tabpanel']) {
    margin-bottom: var(--space-3);
  }

  .foot {
    justify-content: space-between;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line-strong);
  }

  @media (height < 30rem) {
    .whole-page {
      grid-template-rows: max(100dvh - 7rem, 16rem);
    }
  }
</style>
