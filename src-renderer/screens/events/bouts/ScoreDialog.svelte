<!-- @component Types the selected bout's result with a score. The higher score wins, unless another result is chosen. -->
<script lang="ts">
  import { resultByHand, winnerByScore } from '#shared/events/scores';
  import { boutName, sideName } from '#shared/events/words';
  import { SIDES, type Side } from '#shared/rules/one-on-one';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { useDesk } from '../desk.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
  const names = $derived(SIDES.map((side) => sideName(desk.view, desk.bout, side)));
  const scores = $state<(number | null)[]>([...(desk.bout.fights.at(-1)?.score ?? [null, null])]);
  const byScore = $derived(winnerByScore([scores[0] ?? 0, scores[1] ?? 0]));
  let byHand = $state(resultByHand(desk.bout));
  const winner = $derived(byHand === undefined ? byScore : byHand);
  let unfinished = $state(false);

  function save(): void {
    const [a, b] = scores;
    if (typeof a !== 'number' || typeof b !== 'number') return void (unfinished = true);
    desk.enter({ winner, score: [a, b] });
    onclose();
  }
</script>

<Dialog title="The score of {boutName(desk.view, desk.bout)}" {onclose} onsubmit={save}>
  {#each SIDES as side (side)}
    <label class="row score">
      <strong dir="auto">{names[side]}</strong>
      <NumberField
        aria-label={names[side]}
        step="any"
        live
        value={scores[side] ?? null}
        onchange={(score) => (scores[side] = score)}
      />
    </label>
  {/each}
  <label class="row score">
    <strong>Result</strong>
    <select bind:value={() => winner, (chosen: Side | null) => (byHand = chosen)}>
      {#each SIDES as side (side)}<option value={side}>{names[side]} wins</option>{/each}
      <option value={null}>A draw</option>
    </select>
  </label>
  <p class="hint" role="status">
    {winner === byScore || scores.includes(null)
      ? 'The higher score wins, unless you choose the result.'
      : `On the score alone, ${byScore === null ? 'it would be a draw' : `${names[byScore]} would win`}.`}
  </p>
  {#if unfinished}<div role="alert"><Notice tone="problem">Type a number for each side.</Notice></div>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Enter the result</Button>
  {/snippet}
</Dialog>

<style>
  .score {
    justify-content: space-between;
  }

  .score :global(input) {
    width: 6rem;
  }

  .score :global(.refusal) {
    flex-basis: 100%;
    text-align: end;
  }
</style>
