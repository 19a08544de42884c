<!-- @component Corrects the clocks, as when one was left running. -->
<script lang="ts">
  import { elapsed, MINUTE } from '#shared/base/clock';
  import { MOST } from '#shared/engine/sheet/mission';
  import { instantNow } from '../../../parts/clock/instant';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import { useGame } from '../open-game.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const game = useGame();
  const { sides, sheet } = game.play.opening.setup;
  const clocks = $derived([
    { side: null, name: 'The game', clock: game.clocks.whole },
    ...(sheet!.minutesEach > 0 ? sides : []).map(({ name }, side) => ({
      side,
      name,
      clock: game.clocks.sides[side]!,
    })),
  ]);
</script>

<Dialog title="Minutes used so far" {onclose} onsubmit={onclose}>
  {#each clocks as { side, name, clock } (side)}
    <label class="row">
      <NumberField
        min={0}
        max={MOST.minutes}
        value={Math.floor(elapsed(clock, instantNow()) / MINUTE)}
        onchange={(minutes) => game.setClocks({ spent: { side, time: minutes * MINUTE } })}
      />
      <bdi>{name}</bdi>
    </label>
  {/each}
  {#snippet actions()}<Button variant="primary" type="submit">Done</Button>{/snippet}
</Dialog>
