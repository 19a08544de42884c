<!-- @component Chooses among a rule set's house rules. Ones in the bin stay on offer only where they are chosen. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../library/library';

  interface Props {
    ruleSet: string;
    value: string | null;
    onchange: (id: string | null) => void;
  }

  let { ruleSet, value, onchange }: Props = $props();
  const library = useLibrary();
  const offered = $derived([
    ...library.all('houseRules').filter((house) => house.ruleSet === ruleSet),
    ...library.binned('houseRules').filter((house) => house.id === value),
  ]);
</script>

<select
  aria-label="House rules"
  value={value ?? ''}
  onchange={(e) => onchange(e.currentTarget.value || null)}
>
  <option value="">Standard rules</option>
  {#each offered as house (house.id)}
    <option value={house.id}>{nameOf(house)}{house.deletedAt ? ' (deleted)' : ''}</option>
  {/each}
</select>

<style>
  select {
    max-width: 14rem;
  }
</style>
