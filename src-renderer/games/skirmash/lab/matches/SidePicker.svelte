<!-- @component One side of a match: its figures, picked or typed, and its bot. -->
<script lang="ts">
  import type { Choices } from '../../../../parts/lab-choices';
  import type { Roll } from '../../../../screens/lab/forces';
  import Pick from '../../../../screens/lab/parts/Pick.svelte';
  import { useTextDraft } from '../../../../ui/fields/use-draft.svelte';
  import Notice from '../../../../ui/Notice.svelte';
  import { BOT_OFFERS } from './conditions';
  import type { ChosenSide } from './sides';

  const TYPED = 'typed';

  let { side, rolls, choices }: { side: ChosenSide; rolls: Roll[]; choices: Choices } = $props();
  const { letter, rollId, text, bot, problem } = $derived(side);
  const id = $props.id();
  const offers = $derived([
    ...rolls.map(({ id, name }) => ({ id, label: name })),
    ...(rollId ? [] : [{ id: TYPED, label: 'As typed' }]),
  ]);

  // An emptied field goes back to the side that was picked.
  const draft = useTextDraft(
    () => text,
    (typed) => choices.set({ [`stats${letter}`]: typed.trim() || null }),
    'finished',
  );
</script>

<div class="side" role="group" aria-label="Side {letter}">
  <div class="fields">
    <Pick
      label="Side {letter}"
      {offers}
      value={rollId ?? TYPED}
      onchange={(roll) => choices.set({ [`side${letter}`]: roll, [`stats${letter}`]: null })}
    />
    <label>
      <span class="hint">Figures, to type over</span>
      <input
        class="figures"
        {...draft.field}
        placeholder="M3C3S3x3,M5C1S1x2"
        spellcheck="false"
        autocomplete="off"
        aria-invalid={!!problem}
        aria-describedby={problem ? id : undefined}
      />
    </label>
    <Pick
      label="Bot"
      offers={BOT_OFFERS}
      value={bot}
      onchange={(bot) => choices.set({ [`bot${letter}`]: bot })}
    />
  </div>
  {#if problem}<div {id} role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
</div>

<style>
  .side {
    display: grid;
    gap: var(--space-2);
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }

  label {
    display: grid;
  }

  input {
    width: 100%;
  }
</style>
