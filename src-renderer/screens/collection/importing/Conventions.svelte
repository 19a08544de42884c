<!-- @component The choices that hold for the whole file. Each starts as whatever the sheet itself shows. -->
<script lang="ts">
  import { TEXT_LABELS } from '#shared/collection/entry';
  import { ROLE_LABELS } from '#shared/collection/sheets/roles';
  import { withChoices, type Wishes } from '#shared/collection/sheets/wishes';
  import { ORDER_LABELS } from '#shared/files/sheets/dates';

  type Choice = 'decimal' | 'dates' | 'blankQuantity' | 'tabs' | 'sections';

  let { wishes = $bindable() }: { wishes: Wishes } = $props();
  const groups = Object.entries({ ...TEXT_LABELS, field: ROLE_LABELS.field, ignore: ROLE_LABELS.ignore });
  const CHOICES: [Choice, string, [string | number, string][]][] = [
    [
      'decimal',
      'Numbers',
      Object.entries({ '.': 'With a decimal point: 1,200.50', ',': 'With a decimal comma: 1.200,50' }),
    ],
    ['dates', 'Dates', Object.entries(ORDER_LABELS)],
    [
      'blankQuantity',
      'A blank quantity',
      ['None, and wished for', 'One figure'].map((label, n) => [n, label]),
    ],
    ['tabs', 'The names of several tabs', groups],
    ['sections', 'Section headings', groups],
  ];
</script>

<div>
  {#each CHOICES as [choice, label, options] (choice)}
    <label>
      <span>{label}</span>
      <select
        bind:value={
          () => wishes.choices[choice] ?? null,
          (value) => (wishes = withChoices(wishes, { [choice]: value ?? undefined }))
        }
      >
        <option value={null}>Judge by the sheet</option>
        {#each options as [value, text] (value)}<option {value}>{text}</option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 18rem);
    justify-content: start;
    align-items: center;
    gap: var(--space-2) var(--space-4);
  }

  label {
    display: contents;
  }
</style>
