<!-- @component Dice for anything that the rules don't ask for. They are not part of the game. -->
<script lang="ts">
  import type { Field } from '#shared/base/fields';
  import { seeded, throwDice } from '#shared/dice/roller';
  import { freshSeed } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Die from '../../../ui/Die.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const FIELDS = [
    { type: 'number', id: 'count', label: 'Dice', initial: 2, min: 1, max: 100 },
    { type: 'number', id: 'sides', label: 'Sides', initial: 6, min: 2, max: 100 },
    { type: 'number', id: 'from', label: 'Succeeds on', initial: 4, min: 1, max: 100, suffix: '+' },
  ] as const satisfies Field[];

  const asked = $state({ count: 2, sides: 6, from: 4 });
  let thrown = $state.raw({ sides: 6, faces: [] as number[] });
  const successes = $derived(thrown.faces.filter((face) => face >= asked.from).length);

  function roll(): void {
    thrown = {
      sides: asked.sides,
      faces: throwDice(seeded(freshSeed()), asked.count, asked.sides).sort((a, b) => b - a),
    };
  }
</script>

<Dialog title="Dice tray" instant {onclose} onsubmit={roll}>
  {#each FIELDS as field (field.id)}
    <FieldEditor {field} value={asked[field.id]} onchange={(value) => (asked[field.id] = Number(value))} />
  {/each}
  <div class="tray panel row" role="status">
    {#each thrown.faces as face, index (index)}<Die
        {face}
        sides={thrown.sides}
        lit={face >= asked.from}
      />{/each}
    {#if thrown.faces.length > 0}
      <strong>Total {thrown.faces.reduce((sum, face) => sum + face)}, {successes} on {asked.from}+</strong>
    {/if}
  </div>
  {#snippet actions()}<Button variant="primary" type="submit" keys="Enter" data-repeats>
      Roll
    </Button>{/snippet}
</Dialog>

<style>
  .tray {
    gap: var(--space-1);
    min-height: 6.5rem;
  }

  strong {
    flex-basis: 100%;
    font-size: var(--text-lg);
  }
</style>
