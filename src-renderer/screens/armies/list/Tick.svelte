<!-- @component A box to tick, or one button of a radio group. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useBuilding } from './building';

  interface Props {
    name: string;
    /** The name of its radio group. */
    radio?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    children?: Snippet;
  }

  let { name, radio, checked, onchange, children }: Props = $props();
  const building = useBuilding();

  /** After every edit, since the data may put a choice back as it was. */
  function follow(input: HTMLInputElement): void {
    void building.list;
    input.checked = checked;
  }
</script>

<label class={['option-line', { checked }]}>
  <input
    type={radio ? 'radio' : 'checkbox'}
    name={radio}
    {@attach follow}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span class="name" dir="auto">{name}</span>
  {@render children?.()}
</label>

<style>
  label {
    cursor: pointer;
  }

  label:hover {
    background: var(--paper-sunk);
  }

  .checked .name {
    font-weight: 600;
  }
</style>
