<!-- @component What the sheet does not settle. A question stays once it is answered, so that the answer can be changed. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Question } from '#shared/collection/sheets/plan-types';
  import { withChoices, type Wishes } from '#shared/collection/sheets/wishes';
  import Notice from '../../../ui/Notice.svelte';

  let { open, wishes = $bindable() }: { open: Question[]; wishes: Wishes } = $props();
  const id = $props.id();
  const answered = new SvelteMap<Question['choice'], Question[]>();
  // One answer settles the same question on every tab.
  const asked = $derived(
    (['dates', 'unclearQuantity'] as const)
      .map((choice) => answered.get(choice) ?? open.filter((question) => question.choice === choice))
      .filter((alike) => alike.length > 0),
  );

  function answer(alike: Question[], value: string | number): void {
    answered.set(alike[0]!.choice, alike);
    wishes = withChoices(wishes, { [alike[0]!.choice]: value });
  }

  // Dates start as the user would write them, with the question left in sight.
  $effect(() => {
    const dates = open.find((question) => question.choice === 'dates');
    if (dates?.usual && !answered.has('dates')) answer([dates], dates.usual);
  });
</script>

{#each asked as alike (alike[0]!.choice)}
  {const { choice, answers } = $derived(alike[0]!)}
  <Notice tone={wishes.choices[choice] === undefined ? 'problem' : 'note'}>
    <fieldset class="row">
      <legend>{alike.map(({ text }) => text).join(' ')}</legend>
      {#each answers as { value, label } (value)}
        <label class="row">
          <input
            type="radio"
            name="{id}-{choice}"
            data-autofocus
            checked={wishes.choices[choice] === value}
            onchange={() => answer(alike, value)}
          />
          <strong>{label}</strong>
        </label>
      {/each}
    </fieldset>
  </Notice>
{/each}

<style>
  fieldset {
    column-gap: var(--space-5);
  }

  legend {
    margin-bottom: var(--space-1);
  }
</style>
