<!-- @component The keys for moving a figure by hand, which come before the game's for as long as the hand is out. -->
<script lang="ts">
  import { keyOfUnit } from '#shared/tracker/option-keys';
  import { useKeys } from '../../ui/keys';
  import { placeInWords } from './drawing';
  import { nudges } from './gestures';
  import type { Hand } from './hand.svelte';
  import type { Token } from './token';

  let { hand, tokens }: { hand: Hand; tokens: Token[] } = $props();
  const { held } = $derived(hand);

  useKeys('Moving a figure by hand', () =>
    [
      ...nudges('Carry it', hand.nudge),
      ...tokens.flatMap(({ id, name }) => {
        const keys = keyOfUnit(id);
        return keys ? [{ keys, does: `Lift ${name}`, run: () => hand.lift(id) }] : [];
      }),
      { keys: 'Enter', does: 'Put it down', run: hand.putDown },
      { keys: 'Escape', does: 'Leave it where it was', run: hand.putAway },
    ].map((binding) => ({ ...binding, overrides: true })),
  );
</script>

<p class="hint" role="status">
  {#if held}
    <strong><bdi>{held.token.name}</bdi>:</strong>
    {held.refusal ?? `${placeInWords(held.at)}. Enter puts it down.`}
  {:else}
    <strong>By hand.</strong> Drag any figure, or press its letter and then the arrows.
  {/if}
</p>
