<!-- @component A list to pick from, under its label. -->
<script lang="ts" module>
  export interface Offer {
    id: string;
    label: string;
    /** The heading that it stands under. */
    group?: string;
  }
</script>

<script lang="ts">
  interface Props {
    label: string;
    offers: readonly Offer[];
    value: string;
    onchange: (id: string) => void;
  }

  let { label, offers, value, onchange }: Props = $props();
  const id = $props.id();
  const groups = $derived([...new Set(offers.map(({ group }) => group))]);
</script>

{#snippet options(group: string | undefined)}
  {#each offers.filter((offer) => offer.group === group) as offer (offer.id)}
    <option value={offer.id}>{offer.label}</option>
  {/each}
{/snippet}

<div>
  <label class="hint" for={id}>{label}</label>
  <select {id} {value} onchange={(event) => onchange(event.currentTarget.value)}>
    {#each groups as group (group)}
      {#if group === undefined}
        {@render options(group)}
      {:else}
        <optgroup label={group}>{@render options(group)}</optgroup>
      {/if}
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    min-width: 0;
    max-width: 28rem;
  }

  select {
    width: 100%;
  }
</style>
