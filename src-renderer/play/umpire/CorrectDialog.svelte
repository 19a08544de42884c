<!-- @component Sets any values of the game by hand, as one line of the log and one undo. -->
<script lang="ts">
  import { valueAt } from '#shared/engine/umpire';
  import { same, type Json } from '#shared/json';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import { useGame } from '../open-game.svelte';

  let { about, onclose }: { about?: string; onclose: () => void } = $props();
  const game = useGame();
  const values = game.rules.game.correctable(game.now.state, game.now.setup);
  const subjects = [...new Set(values.map(({ subject }) => subject))];
  /** A few subjects stand side by side; of many, one is shown at a time. */
  const all = subjects.length <= 3;
  let chosen = $derived(subjects.find((subject) => subject === about) ?? subjects[0]);
  const edits: Record<number, Json> = $state({});

  function apply(): void {
    const changed = Object.entries($state.snapshot(edits as object)) as [string, Json][];
    const corrected = changed.flatMap(([index, to]) => {
      const { path } = values[Number(index)]!;
      const from = valueAt(game.now.state, path);
      return same(from, to) ? [] : { path, from, to };
    });
    onclose();
    if (corrected.length > 0) game.act({ type: 'correction', values: corrected });
  }
</script>

<Dialog title="Correct by hand" wide={all} {onclose} onsubmit={apply}>
  {#if !all}
    <select aria-label="What to correct" bind:value={chosen}>
      {#each subjects as subject (subject)}<option>{subject}</option>{/each}
    </select>
  {/if}
  <div class="subjects">
    {#each all ? subjects : [chosen] as subject (subject)}
      <fieldset class="stack">
        <legend class="caps"><bdi>{subject}</bdi></legend>
        {#each values as { path, field, subject: whose }, index (index)}
          {#if whose === subject}
            <FieldEditor
              {field}
              value={edits[index] ?? valueAt(game.now.state, path)}
              onchange={(value) => (edits[index] = value)}
            />
          {/if}
        {/each}
      </fieldset>
    {/each}
  </div>
  <p class="hint">You are the umpire. The log will say what was changed.</p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Correct</Button>
  {/snippet}
</Dialog>

<style>
  .subjects {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-5);
  }

  legend {
    margin-bottom: var(--space-2);
  }
</style>
