<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { Rack } from '#shared/paints/needs';
  import { newStep, replacing } from '#shared/paints/recipes';
  import type { RecipePart } from '#shared/paints/records';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import { orderItems } from './ordering';
  import StepEditor from './StepEditor.svelte';

  interface Props {
    part: RecipePart;
    rack: Rack;
    menu: MenuItem[];
    onchange: (part: RecipePart, label: string, field?: string) => void;
  }

  let { part, rack, menu, onchange }: Props = $props();
  const library = useLibrary();
  const called = $derived(part.name || 'this part');
  let list: HTMLElement;

  async function addStep(): Promise<void> {
    onchange({ ...part, steps: [...part.steps, newStep(part.steps, library)] }, 'Add a step');
    await tick();
    const technique = list.lastElementChild?.querySelector('input');
    technique?.focus();
    technique?.select();
  }
</script>

<div class="panel" role="group" aria-label={part.name || 'Part'}>
  <div class="top">
    <TextField
      aria-label="Name of the part"
      placeholder="A part, such as cloak, skin or base"
      value={part.name}
      onchange={(name) => onchange({ ...part, name }, 'Rename a part', part.id)}
    />
    <Menu label="More for {called}" items={menu} />
  </div>
  <ol class="bare-list" bind:this={list}>
    {#each part.steps as step, index (step.id)}
      <StepEditor
        {step}
        {rack}
        number={index + 1}
        menu={orderItems(part.steps, index, 'step', (steps, label) => onchange({ ...part, steps }, label))}
        onchange={(changed, label, field) =>
          onchange({ ...part, steps: replacing(part.steps, changed) }, label, field)}
      />
    {/each}
  </ol>
  <Button small variant="quiet" icon={Plus} onclick={addStep}>Add a step</Button>
</div>

<style>
  .panel {
    padding: var(--space-1) var(--space-2);
    container-type: inline-size;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .top :global(input) {
    padding-block: 0;
    font: 700 var(--text-lg) var(--font-heading);
  }

  .top :global(input::placeholder) {
    font-style: italic;
    font-weight: 400;
  }

  /* A recipe is read far more often than it is changed. */
  .panel :global(:is(.top, li) > :is(input, textarea):not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }
</style>
