<!-- @component Sets any values of the game by hand, as one line of the log and one undo. -->
<script lang="ts">
  import { InputError } from '#shared/base/input-error';
  import type { Json } from '#shared/base/json';
  import { correctionTo, shownValue } from '#shared/engine/correcting';
  import type { Correctable } from '#shared/engine/game-rules';
  import { isStat } from '#shared/engine/umpire';
  import { hiddenName } from '#shared/solo/markers';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { useDrafts } from '../../../ui/fields/drafts.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { useGame } from '../open-game.svelte';

  let { about, onclose }: { about?: string; onclose: () => void } = $props();
  const [game, drafts] = [useGame(), useDrafts()];
  const hidden = game.hidden.map(hiddenName);
  const values = game.rules.game
    .correctable(game.now.state, game.now.setup)
    .filter(({ subject }) => !hidden.includes(subject));
  const subjects = [...new Set(values.map(({ subject }) => subject))];
  /** A few subjects stand side by side; of many, one is shown at a time. */
  const all = subjects.length <= 3;
  let chosen = $derived(subjects.find((subject) => subject === about) ?? subjects[0]);
  const edits: Record<number, Json> = $state({});
  let fault = $state<string | null>(null);

  /** The next subject's fields would take the place of one that is refused, and the correction go ahead without it. */
  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    if (drafts.settle(currentTarget.form)) chosen = currentTarget.value;
    else currentTarget.value = chosen!;
  }

  function apply(): void {
    const edited = Object.entries($state.snapshot(edits as object)) as [string, Json][];
    try {
      const wanted = edited.map(([index, to]): [Correctable, Json] => [values[Number(index)]!, to]);
      const corrected = correctionTo(game.rules.game, game.now, wanted);
      onclose();
      if (corrected.length > 0) game.act({ type: 'correction', values: corrected });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
  }
</script>

{#snippet editors(some: Correctable[])}
  {#each some as value (value)}
    {const index = $derived(values.indexOf(value))}
    <FieldEditor
      field={{ ...value.field, meaning: undefined }}
      value={edits[index] ?? shownValue(value, game.now.state)}
      compact={isStat(value.path)}
      onchange={(to) => (edits[index] = to)}
    />
  {/each}
{/snippet}

<Dialog title="Correct by hand" wide={all} {onclose} onsubmit={apply}>
  {#if !all}
    <select aria-label="What to correct" value={chosen} onchange={choose}>
      {#each subjects as subject (subject)}<option value={subject}>{subject}</option>{/each}
    </select>
  {/if}
  <div class="subjects">
    {#each all ? subjects : [chosen] as subject (subject)}
      {const own = $derived(values.filter((value) => value.subject === subject))}
      {const stats = $derived(own.filter(({ path }) => isStat(path)))}
      <fieldset class="stack">
        <legend class={all ? 'caps' : 'visually-hidden'}><bdi>{subject}</bdi></legend>
        {@render editors(own.filter((value) => !stats.includes(value)))}
        {#if stats.length > 0}
          <details open={!all}>
            <summary>Stats, for this game only</summary>
            <div class="stack">{@render editors(stats)}</div>
          </details>
        {/if}
      </fieldset>
    {/each}
  </div>
  <p class="hint">You are the umpire. The log will say what was changed.</p>
  {#if fault}<div role="alert"><Notice tone="problem">{fault}</Notice></div>{/if}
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

  summary {
    font-weight: 600;
  }

  details > div {
    margin-top: var(--space-3);
  }

  legend {
    margin-bottom: var(--space-2);
  }
</style>
