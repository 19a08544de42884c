<!-- @component The ruler's keys, which come before the game's for as long as it is out. -->
<script lang="ts">
  import { keyOfUnit } from '#shared/tracker/option-keys';
  import { useKeys } from '../../ui/keys';
  import { taped } from './drawing';
  import { nudges } from './gestures';
  import type { Ruler } from './ruler.svelte';
  import type { Token } from './token';

  let { ruler, tokens }: { ruler: Ruler; tokens: Token[] } = $props();

  useKeys('With the ruler', () => [
    ...nudges('Pull the tape', ruler.nudge).map((binding) => ({ ...binding, overrides: true })),
    ...tokens.flatMap(({ id, name, at }) => {
      const keys = keyOfUnit(id);
      return keys ? [{ keys, does: `Measure to ${name}`, run: () => ruler.pull(at) }] : [];
    }),
    { keys: 'Enter', does: 'Measure from here', overrides: true, run: () => ruler.start(ruler.tape!.to) },
    { keys: 'Escape', does: 'Put the ruler away', run: ruler.putAway },
  ]);
</script>

<p class="hint" role="status">
  <strong>{taped(ruler.tape?.length ?? 0)}.</strong> Drag, or use the arrows and letters. Enter measures from here.
</p>
