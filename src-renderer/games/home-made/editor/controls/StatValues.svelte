<!-- @component A value for each stat of a line. -->
<script lang="ts" generics="Values extends JsonObject">
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { Part } from '#shared/games/home-made/definition';
  import { statOf } from '#shared/games/home-made/model';
  import type { Place } from '../editing';
  import Count from './Count.svelte';

  let { stats, of }: { stats: Part<'stat'>[]; of: Place<Values> } = $props();
</script>

<div class="fields">
  {#each stats as stat (stat.id)}
    <Count
      label={nameOf(stat)}
      of={{
        value: statOf(of.value, stat),
        set: (value, ...how) => of.at(stat.id).set(value as Values[string], ...how),
      }}
    />
  {/each}
</div>
