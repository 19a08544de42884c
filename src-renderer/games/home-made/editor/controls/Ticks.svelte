<!-- @component Picks any number of a definition's parts. With none to pick from, it is not shown. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { Place } from '../editing';
  import Tick from './Tick.svelte';

  interface Props {
    label: string;
    of: Pick<Place<string[]>, 'value' | 'set'>;
    from: { id: string; name: string }[];
  }

  let { label, of, from }: Props = $props();

  function set(id: string, on: boolean): void {
    const others = of.value.filter((held) => held !== id);
    of.set(on ? [...others, id] : others, `Change ${label}`);
  }
</script>

{#if from.length > 0}
  <fieldset class="control paragraph">
    <legend>{label}</legend>
    <div class="fields">
      {#each from as part (part.id)}
        <Tick
          label={nameOf(part)}
          of={{ value: of.value.includes(part.id), set: (on) => set(part.id, on) }}
        />
      {/each}
    </div>
  </fieldset>
{/if}
