<!-- @component The score sheet of a game whose rules have the screen. -->
<script lang="ts">
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useGame } from '../open-game.svelte';
  import { sideSheets } from './sheet-view';
  import SidePanel from './SidePanel.svelte';

  let { standing, live, onclose }: { standing: JsonObject; live: boolean; onclose: () => void } = $props();
  const { setup } = useGame().play.opening;
  const { mission } = setup.sheet!;
</script>

<div style:--dialog-width="64rem" style:display="contents">
  <Dialog title={nameOf(mission)} wide {onclose}>
    {#if mission.text}<p dir="auto">{mission.text}</p>{/if}
    {#if mission.resources.some(({ gain }) => gain > 0)}<p class="hint">
        In this game, add what is gained each turn by hand.
      </p>{/if}
    <div class="sides">
      {#each sideSheets(standing, setup) as sheet (sheet.side)}<SidePanel {sheet} disabled={!live} />{/each}
    </div>
    {#snippet actions()}<Button variant="primary" onclick={onclose}>Done</Button>{/snippet}
  </Dialog>
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: var(--space-3);
  }
</style>
