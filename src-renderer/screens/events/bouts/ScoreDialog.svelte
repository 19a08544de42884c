<!--
@component Types a result with its score: the selected bout's, or that of any two. The higher score wins, unless another
result is chosen.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { InputError } from '#shared/base/input-error';
  import { dateOf } from '#shared/events/aftermath';
  import { enterBetween, type TypedResult } from '#shared/events/edits';
  import { isKnockout } from '#shared/events/model';
  import { resultByHand, winnerByScore } from '#shared/events/scores';
  import { boutName } from '#shared/events/words';
  import { SIDES, type Side } from '#shared/rules/one-on-one';
  import { winInWords } from '#shared/rules/wording';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import { dayOf, today } from '../../../ui/calendar';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { attempt } from '../attempt';
  import { useDesk } from '../desk.svelte';
  import EntrantSelect from '../entrants/EntrantSelect.svelte';

  let { ofAnyTwo = false, onclose }: { ofAnyTwo?: boolean; onclose: () => void } = $props();
  const desk = useDesk();
  const library = useLibrary();
  const undo = useUndo();
  const { event } = desk.view;
  const bout = untrack(() => (ofAnyTwo ? undefined : desk.bout));
  const last = bout?.fights.at(-1);
  const sides = $state<(number | null)[]>([...(bout?.sides ?? [null, null])]);
  const names = $derived(
    SIDES.map((side) => desk.view.names[sides[side] ?? -1] ?? ['The first', 'The second'][side]!),
  );
  const scores = $state<(number | null)[]>([...(last?.score ?? [null, null])]);
  const byScore = $derived(winnerByScore([scores[0] ?? 0, scores[1] ?? 0]));

  /** The results that can be chosen. Those from the fourth on are walkovers. */
  const WINNERS: (Side | null)[] = [0, 1, null, 0, 1, null];
  const FIRST_WALKOVER = 3;
  const chosenBefore =
    last?.how === 'walkover'
      ? WINNERS.lastIndexOf(last.winner ?? null)
      : bout
        ? WINNERS.indexOf(resultByHand(bout) as Side)
        : -1;
  let byHand = $state(chosenBefore < 0 ? undefined : chosenBefore);
  const choice = $derived(byHand ?? (scores.includes(null) ? -1 : WINNERS.indexOf(byScore)));
  const choices = $derived([
    ...names.map((name) => `${name} wins`),
    'A draw',
    ...names.map((name) => `${name} wins by a walkover`),
    ...(bout && isKnockout(event, bout.round) ? [] : ['Neither played']),
  ]);

  const isDated = event.format === 'league' || event.format === 'ladder';
  const dayBefore = last ? dayOf(dateOf(event, last)) : today();
  let day = $state(dayBefore);
  let problem = $state<string>();

  function resultTyped(): TypedResult {
    const [a, b] = scores;
    const walkover = choice >= FIRST_WALKOVER;
    const score = typeof a === 'number' && typeof b === 'number' ? ([a, b] as [number, number]) : undefined;
    if (!score && !walkover && (byHand === undefined || a !== null || b !== null))
      throw new InputError('Type a number for each side, or leave both empty and choose the result.');
    if (day !== dayBefore && !(day.length === 10 && day <= today()))
      throw new InputError('Give the day on which it was played: today, or one before.');
    const playedAt = day === dayBefore ? undefined : new Date(`${day}T12:00`).toISOString();
    return {
      winner: WINNERS[choice] as Side | null,
      score: walkover ? undefined : score,
      walkover,
      playedAt,
    };
  }

  function save(): void {
    const [a, b] = sides;
    if (typeof a !== 'number' || typeof b !== 'number') throw new InputError('Choose the two who played.');
    const result = resultTyped();
    if (bout) {
      // Another window may have moved the selection on.
      desk.select(bout.id);
      desk.enter(result);
    } else {
      const words = result.walkover ? choices[choice] : winInWords(names, result.winner, result.score);
      undo.offer(enterBetween(desk.view, [a, b], result, library), `${words}.`);
    }
    onclose();
  }
</script>

<Dialog
  title={bout ? `${boutName(desk.view, bout)}: the result` : 'Enter a result'}
  {onclose}
  onsubmit={() => (problem = attempt(save).problem)}
>
  {#each SIDES as side (side)}
    <div class="row score">
      {#if bout}
        <strong dir="auto">{names[side]}</strong>
      {:else}
        <EntrantSelect label={side === 0 ? 'First entrant' : 'Second entrant'} bind:value={sides[side]} />
      {/if}
      <NumberField
        aria-label={bout ? names[side] : `${side === 0 ? 'First' : 'Second'} score`}
        placeholder="Score"
        step="any"
        live
        value={scores[side] ?? null}
        empty={NaN}
        onchange={(score) => (scores[side] = Number.isNaN(score) ? null : score)}
      />
    </div>
  {/each}
  <label class="row score">
    <strong>Result</strong>
    <select bind:value={() => choice, (chosen: number) => (byHand = chosen)}>
      {#if choice < 0}<option value={-1} disabled>As the score says</option>{/if}
      {#each choices as words, index (index)}<option value={index}>{words}</option>{/each}
    </select>
  </label>
  {#if isDated}
    <label class="row score">
      <strong>Played on</strong><input type="date" max={today()} bind:value={day} />
    </label>
  {/if}
  <p class="hint" role="status">
    {WINNERS[choice] === byScore || scores.includes(null)
      ? 'The higher score wins, unless you choose the result.'
      : `On the score alone, ${byScore === null ? 'it would be a draw' : `${names[byScore]} would win`}.`}
  </p>
  {#if problem}<div role="alert"><Notice tone="problem">{problem}</Notice></div>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Enter the result</Button>
  {/snippet}
</Dialog>

<style>
  .score {
    justify-content: space-between;
  }

  .score :global(input:not([type='date'])) {
    width: 6rem;
  }

  .score :global(.refusal) {
    flex-basis: 100%;
    text-align: end;
  }
</style>
