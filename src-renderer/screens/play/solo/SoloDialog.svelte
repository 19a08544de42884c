<script lang="ts" module>
  type Tab = 'dice' | 'tables' | 'opponent' | 'markers';

  /** Solo play opens where it was left. */
  let lastTab: Tab = 'opponent';
</script>

<!-- @component The dice tray, tables and decks, the programmed opponent and hidden markers, at any prompt. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { tick, untrack } from 'svelte';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import { matchesChord } from '../../../ui/chords';
  import Dialog from '../../../ui/Dialog.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { useGame } from '../open-game.svelte';
  import { Desk, type Pane } from './desk.svelte';
  import DiceTray from './DiceTray.svelte';
  import Markers from './Markers.svelte';
  import Opponent from './Opponent.svelte';
  import Outcome from './Outcome.svelte';
  import Tables from './Tables.svelte';

  let { dice, idle, onclose }: { dice: boolean; idle: boolean; onclose: () => void } = $props();
  const game = useGame();
  const desk = new Desk(game, useLibrary(), () => idle);
  const TABS = [
    { id: 'dice', label: 'Dice tray', keys: 'shift+d', pane: DiceTray },
    { id: 'tables', label: 'Tables and cards', keys: 'shift+t', pane: Tables },
    { id: 'opponent', label: 'Opponent', keys: 'shift+o', pane: Opponent },
    { id: 'markers', label: 'Hidden markers', keys: 'shift+m', pane: Markers },
  ] as const;
  const tabs = $derived(idle ? TABS.slice(0, 2) : TABS);
  let wanted = $state<Tab>(untrack(() => (dice ? 'dice' : lastTab)));
  const tab = $derived(tabs.find(({ id }) => id === wanted) ?? TABS[1]);
  let pane = $state<Pane>();
  let body = $state<HTMLElement>();
  const undoable = $derived(!idle && desk.last !== null);

  function select(id: Tab): void {
    desk.cancel();
    wanted = id;
    if (id !== 'dice') lastTab = id;
  }

  async function refocus(): Promise<void> {
    await tick();
    body?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }

  function undo(): void {
    desk.cancel();
    if (undoable) game.undo();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing) return;
    const target = event.target as Element;
    const next = tabs.find(({ keys }) => matchesChord(keys, event));
    if (event.key === 'Escape' && desk.need) desk.cancel();
    else if (matchesChord('mod+z', event) && undoable) undo();
    else if (target.matches('select, input:not([type=checkbox])') || desk.need) return;
    else if (event.repeat && !event.key.startsWith('Arrow')) return;
    else if (next) select(next.id);
    else if (event.ctrlKey || event.metaKey || event.altKey || !pane?.press?.(event.key)) return;
    event.preventDefault();
    void refocus();
  }

  // Whatever had the focus may have gone with the last result, and the next key must still come here.
  $effect(() => {
    void [game.moment, desk.need];
    void tick().then(() => (document.activeElement?.closest('dialog form') ? undefined : refocus()));
  });
</script>

<svelte:window {onkeydown} />

<div class="sized">
  <Dialog title="Dice and solo play" wide instant {onclose} onsubmit={() => pane?.submit?.()}>
    <div class="tabbed" bind:this={body}>
      <Tabs label="Dice and solo play" {tabs} selected={tab.id} onselect={select}>
        <tab.pane {desk} bind:this={pane} />
      </Tabs>
    </div>
    {#snippet actions()}
      <Outcome {desk} {idle} />
      <div class="tools">
        <label><input type="checkbox" bind:checked={desk.ownDice} /> I throw real dice</label>
        <Button small icon={Undo2} disabled={!undoable} onclick={undo}>Take it back</Button>
      </div>
    {/snippet}
  </Dialog>
</div>

<style>
  .sized {
    --dialog-width: 64rem;
    display: contents;
  }

  .tabbed {
    display: flex;
    flex-direction: column;
    height: clamp(16rem, 100dvh - 19.5rem, 32rem);
    margin-block: calc(-1 * var(--space-2));
  }

  .tools {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
