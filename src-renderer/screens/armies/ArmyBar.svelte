<!-- @component What is true of an army as a whole, always in view: its points, its traits and its figures. -->
<script lang="ts">
  import { setPointsLimit } from '#shared/armies/lists/edits';
  import { dataOf } from '#shared/armies/lists/resolve';
  import { paintedShare } from '#shared/armies/review';
  import type { Field } from '#shared/base/fields';
  import type { Json } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../library/library';
  import Budget from '../../parts/armies/Budget.svelte';
  import Button from '../../ui/Button.svelte';
  import FieldEditor from '../../ui/FieldEditor.svelte';
  import type { ArmyProps } from './army-props';
  import TallyWords from './figures/TallyWords.svelte';

  interface Props extends ArmyProps {
    onerrands: () => void;
  }

  let { army, rules, options, review, holdings, onerrands }: Props = $props();
  const library = useLibrary();
  const share = $derived(paintedShare(review, holdings));

  function set(field: Field, value: Json): void {
    const game = field.id === 'points' && dataOf(army, library);
    if (game)
      return void library.apply(setPointsLimit(army, game, Number(value), library), {
        merge: `points ${army.id}`,
      });
    const put = [{ ...army, traits: { ...army.traits, [field.id]: value } }];
    void library.apply(
      { label: `Change ${field.label} of ${nameOf(army)}`, put, remove: [] },
      { merge: `${field.id} ${army.id}` },
    );
  }
</script>

<section aria-label="The whole army">
  <div class="points">
    <Budget assessment={review} />
    {#if review.cost === null}<p>{review.working.join(' · ') || review.size}</p>{/if}
  </div>
  {#each rules.army.traits?.(options) ?? [] as field (field.id)}
    <div class="trait" title={field.meaning}>
      <FieldEditor
        field={{ ...field, meaning: undefined }}
        compact
        value={army.traits[field.id]}
        onchange={(value) => set(field, value)}
      />
    </div>
  {/each}
  <div class="row">
    {#if army.units.some(({ links }) => links?.length)}
      <TallyWords tally={holdings} />
      <!-- Rounded down, so that 100% means every figure. -->
      {#if share !== null}<p class="hint figures">
          <strong>{Math.floor(share * 100 + 1e-9)}%</strong> painted by points
        </p>{/if}
    {/if}
    <Button small disabled={holdings.needed === 0} onclick={onerrands}>Buy, paint, fetch</Button>
  </div>
</section>

<style>
  section {
    --control: 1.625rem;
    --text-lg: var(--text-md);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-5);
    min-height: 2.75rem;
    margin: 0 var(--space-5);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  .points {
    flex: 1 1 20rem;
    min-width: 0;
  }

  .trait > :global(.field) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .trait :global(.toggle label) {
    order: 1;
  }
</style>
