<script lang="ts">
  import type { Action } from '#shared/engine/play';
  import type { Asking } from '#shared/engine/procedure';
  import type { DicePrompt } from '#shared/engine/prompts';
  import { readTyped, rowsOf } from '#shared/engine/typed-dice';
  import { prospectOf } from '#shared/tracker/prospects';
  import { isLit } from '#shared/tracker/transcript';
  import Button from '../../../ui/Button.svelte';
  import ProspectChart from '../../../ui/charts/ProspectChart.svelte';
  import Die from '../../../ui/Die.svelte';
  import { useUnfinished } from '../../../ui/fields/drafts.svelte';
  import { useKeys } from '../../../ui/keys';
  import { useGame } from '../open-game.svelte';
  import { takeFocus } from './take-focus';

  let { prompt, bed }: { prompt: Asking & DicePrompt; bed: boolean } = $props();
  const game = useGame();
  const id = $props.id();
  const MOST_DRAWN = 30;
  /** A game that asks nothing but dice can be rolled a whole step at a time, or to its end. */
  const automatic = game.rules.army.shape === 'stable';

  // One box serves roll after roll, since replacing the focused one has the page laid out twice more at every key.
  let text = $derived((void game.moment, ''));
  useUnfinished(() => text !== '');
  let unfinished = $derived((void game.moment, false));
  let input: HTMLInputElement;
  const typed = $derived(readTyped(prompt, text));
  const prospect = $derived(automatic ? null : prospectOf(prompt, game.words));
  const fault = $derived.by(() => {
    if (typed.is === 'wrong') return typed.why;
    if (!unfinished) return null;
    return typed.faces.length > 0
      ? `That is ${typed.faces.length} of ${prompt.count} dice.`
      : `Type ${ways.join(', or ')}.`;
  });
  const ways = $derived.by(() => {
    const rows = rowsOf(prompt).map((row) => game.words.term(prompt, row).toLowerCase());
    const reading = {
      successes: 'the successes',
      total: 'the total',
      table: `how many of: ${rows.join('; ')}`,
    };
    const attempt = prompt.attempt && `# and the ${game.words.term(prompt, prompt.attempt.counts)}`;
    return [
      `the faces${prompt.sides > 9 ? ' with spaces' : ''}`,
      ...(prompt.count === 1 && rows.length > 0 ? [] : [`= and ${reading[prompt.reading.kind]}`]),
      ...(attempt ? [attempt] : []),
    ];
  });

  const roll = (until: Extract<Action, { type: 'roll' }>['until']): void =>
    void game.act({ type: 'roll', until });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') roll('rolled');
    else if (typed.is === 'answer') game.act({ type: 'answer', answer: typed.answer });
    else unfinished = true;
  }

  function enterResult(): void {
    text = '#';
    input.focus();
  }

  useKeys('At a roll', () => [
    {
      keys: 'Space',
      does: automatic ? 'The app rolls the rest of this turn' : 'The app rolls',
      overrides: document.activeElement === input && text === '',
      run: () => roll('step-ends'),
    },
    {
      keys: 'Enter',
      does: 'Enter the dice typed, or with none, the app makes this one roll',
      run: () => input.form?.requestSubmit(),
    },
    ...(automatic
      ? [{ keys: 'shift+e', does: 'The app rolls to the end of the game', run: () => roll('game-ends') }]
      : []),
    // Typing dice works even after a click has taken the focus elsewhere.
    { keys: [...'123456789=#'], does: 'Type your own dice', run: () => (input.focus(), false) },
  ]);
</script>

<form class="row" onsubmit={submit}>
  <input
    bind:this={input}
    bind:value={text}
    oninput={() => (unfinished = false)}
    class="figures"
    inputmode="numeric"
    data-resting
    autocomplete="off"
    aria-label="Your dice"
    aria-invalid={fault !== null}
    aria-describedby={id}
    placeholder="Your dice"
    {@attach (box) => (void game.moment, box === document.activeElement ? undefined : takeFocus(box))}
  />
  <div class={['dice', { many: prompt.count > 7 }]} aria-hidden="true">
    {#each { length: Math.min(prompt.count, MOST_DRAWN) }, index}
      {const face = $derived(typed.faces[index] ?? 0)}
      {const real = $derived(face >= 1 && face <= prompt.sides)}
      <Die face={real ? face : null} sides={prompt.sides} lit={real && isLit(prompt, face)} />
    {/each}
    {#if prompt.count > MOST_DRAWN}<span>+{prompt.count - MOST_DRAWN}</span>{/if}
  </div>
</form>
<p {id} class={['hint', { fault, 'visually-hidden': bed && !fault }]} role={fault ? 'alert' : undefined}>
  {fault ?? `Type ${ways.join(', or ')}; then Enter.`}
</p>
<div class="row">
  <Button variant="primary" keys="Space" onclick={() => roll('step-ends')}>
    {automatic ? 'Roll the turn' : 'Roll'}
  </Button>
  {#if automatic && !bed}
    <Button onclick={() => roll('rolled')}>One roll</Button>
    <Button onclick={() => roll('game-ends')}>Run to the end</Button>
  {/if}
  {#if prompt.attempt}<Button keys="#" onclick={enterResult}>Just enter the result</Button>{/if}
</div>
{#if prospect}<ProspectChart {prospect} />{/if}

<style>
  form {
    flex-wrap: nowrap;
  }

  input {
    flex: none;
    width: 7.5rem;
    font-size: var(--text-lg);
  }

  input:not(:placeholder-shown) {
    letter-spacing: 0.08em;
  }

  .dice {
    --die-size: 2.25rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.125rem;
  }

  .many {
    --die-size: 1.375rem;
  }

  .fault {
    color: var(--danger);
    font-weight: 600;
  }
</style>
