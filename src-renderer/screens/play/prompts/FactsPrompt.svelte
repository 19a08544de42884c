<!-- @component What the app cannot see, as one form that starts from the last answers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Field } from '#shared/base/fields';
  import { same } from '#shared/base/json';
  import { INCH_MARK } from '#shared/base/lengths';
  import { fieldFor } from '#shared/engine/answers';
  import type { Facts, FactsPrompt, Question } from '#shared/engine/prompts';
  import { keyOfUnit } from '#shared/tracker/option-keys';
  import { attemptAfter, prospectOf } from '#shared/tracker/prospects';
  import { startingFacts } from '#shared/tracker/remembered';
  import Button from '../../../ui/Button.svelte';
  import ProspectChart from '../../../ui/charts/ProspectChart.svelte';
  import FieldEditor from '../../../ui/FieldEditor.svelte';
  import { useUnfinished } from '../../../ui/fields/drafts.svelte';
  import KeyCap from '../../../ui/KeyCap.svelte';
  import { useKeys } from '../../../ui/keys';
  import Worded from '../log/Worded.svelte';
  import { useGame } from '../open-game.svelte';
  import { takeFocus } from './take-focus';

  let { prompt, draft = $bindable() }: { prompt: FactsPrompt; draft: Facts | null } = $props();
  const game = useGame();
  const starting = untrack(() => startingFacts(prompt, game.passages));
  const facts = $derived(draft ?? starting);
  useUnfinished(() => !same(facts, starting));
  let covered = $state(untrack(() => prompt.secret === true));
  let form = $state<HTMLFormElement>();

  const prospect = $derived(
    prospectOf(attemptAfter(game.play, game.now, { type: 'facts', facts }), game.words),
  );
  /** A unit's letter steps through the values of the first question about it. */
  const stepped = $derived(
    prompt.questions.filter(
      (question, index) =>
        keyOfUnit(question.unit) &&
        (question.type === 'pick' || question.type === 'toggle') &&
        prompt.questions.findIndex(({ unit }) => unit === question.unit) === index,
    ),
  );

  function inWords(question: Question): Field {
    const field = { ...fieldFor(question), label: game.words.question?.(prompt, question) ?? question.id };
    if (field.type === 'number' && game.words.inInches?.includes(field.id))
      return { ...field, suffix: INCH_MARK };
    if (field.type !== 'pick') return field;
    return { ...field, choices: field.choices.map(({ id }) => ({ id, label: game.words.term(prompt, id) })) };
  }

  function stepOn(question: Question): void {
    const values = question.type === 'pick' ? question.options.map(({ id }) => id) : [false, true];
    draft = {
      ...facts,
      [question.id]: values[(values.findIndex((value) => value === facts[question.id]) + 1) % values.length]!,
    };
    form?.children[prompt.questions.indexOf(question)]?.scrollIntoView({ block: 'nearest' });
  }

  function accept(event?: Event): void {
    event?.preventDefault();
    if (game.act({ type: 'answer', answer: { type: 'facts', facts } })) draft = null;
  }

  /**
   * A form of rows for units is worked by their letters, which a focused field would swallow. One that opens with
   * words starts in them, or a sentence would set moves and its first space would accept them. A tick would take the
   * space that accepts, and a number the game's letters, so those wait until they are asked for.
   */
  function focusFirst(element: HTMLElement): void {
    const first = element.querySelector<HTMLElement>('input:not([type=radio]), input:checked, select');
    const wanted = untrack(() => stepped.length === 0 || prompt.questions[0]?.type === 'text');
    takeFocus(wanted && first && !first.matches('[type=checkbox], [role=spinbutton]') ? first : element);
  }

  /** After a click on a tick, Space must accept the form and not take the tick back. */
  function releaseTick({ target, detail }: MouseEvent): void {
    if (detail > 0 && (target as Element).matches('[type=checkbox]')) form?.focus();
  }

  function typeNumber(): false {
    form?.querySelector<HTMLElement>('[role=spinbutton]')?.focus();
    return false;
  }

  const inField = (selector: string): boolean =>
    !!form?.contains(document.activeElement) && !!document.activeElement?.matches(selector);

  useKeys('At a question', () =>
    covered
      ? [{ keys: ['Enter', 'Space'], does: 'Show the form', run: () => void (covered = false) }]
      : [
          {
            keys: 'Enter',
            does: 'Accept the answers',
            overrides: inField('input, select'),
            run: () => accept(),
          },
          {
            keys: 'Space',
            does: 'Accept the answers',
            overrides: inField('[role=spinbutton], [type=radio], select'),
            run: () => accept(),
          },
          ...(prompt.questions.some((question) => fieldFor(question).type === 'number')
            ? [{ keys: [...'0123456789'], does: 'Type the first number', run: typeNumber }]
            : []),
          ...stepped.map((question) => ({
            keys: keyOfUnit(question.unit)!,
            does: inWords(question).label,
            overrides: inField('select'),
            run: () => stepOn(question),
          })),
        ],
  );
</script>

{#if covered}
  <p>
    Pass the laptop to <strong><bdi>{game.now.setup.sides[prompt.side ?? 0]?.name}</bdi></strong>. The other
    player looks away.
  </p>
  <div>
    <Button variant="primary" keys="Enter" onclick={() => (covered = false)} {@attach takeFocus}>
      Nobody is looking
    </Button>
  </div>
{:else}
  <form
    bind:this={form}
    onsubmit={accept}
    novalidate
    tabindex="-1"
    aria-label="Questions"
    {@attach focusFirst}
    {@attach (element) => on(element, 'click', releaseTick)}
  >
    {#each prompt.questions as question (question.id)}
      {const field = $derived(inWords(question))}
      <div class={['question', { changed: question.unit && facts[question.id] !== question.initial }]}>
        {#if stepped.includes(question)}<KeyCap keys={keyOfUnit(question.unit)!} />{/if}
        <span class="label" aria-hidden="true"><Worded text={field.label} /></span>
        <FieldEditor
          {field}
          bare
          live
          compact={question.unit !== undefined}
          value={facts[question.id]}
          onchange={(value) => (draft = { ...facts, [question.id]: value as Facts[string] })}
        />
      </div>
    {/each}
  </form>
  <div><Button variant="primary" keys="Enter" onclick={accept}>Accept</Button></div>
  {#if prospect}<ProspectChart {prospect} />{/if}
{/if}

<style>
  form {
    display: grid;
    flex: 0 1 auto;
    gap: 0.125rem;
    min-height: 2.25rem;
    padding: 0.125rem;
    overflow: auto;
    outline: none;
  }

  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .question:has(:global(kbd)) {
    font-size: 0.9375rem;
  }

  .question:has(:global(kbd)) :global(select) {
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    font-size: var(--text-sm);
  }

  .label {
    flex: 1 1 6rem;
    line-height: 1.15;
  }

  .question > :global(.text) {
    flex: 3 1 12rem;
  }

  .changed {
    background: var(--accent-wash);
    font-weight: 600;
  }
</style>
