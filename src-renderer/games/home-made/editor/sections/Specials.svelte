<script lang="ts">
  import type { Part } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import { modelNames } from '#shared/games/home-made/names';
  import { specialInWords } from '#shared/games/home-made/phrases';
  import Formula from '../controls/Formula.svelte';
  import Modifiers from '../controls/Modifiers.svelte';
  import Parts from '../controls/Parts.svelte';
  import Pick from '../controls/Pick.svelte';
  import StatLine from '../controls/StatLine.svelte';
  import StatValues from '../controls/StatValues.svelte';
  import Text from '../controls/Text.svelte';
  import Ticks from '../controls/Ticks.svelte';
  import { useEditing } from '../editing';

  const editing = useEditing();
  const { root, definition } = $derived(editing);
  const KINDS = { rule: 'Special rule', equipment: 'Equipment', weapon: 'Weapon' };
  const armed = $derived(definition.attacks.filter(({ needsWeapon }) => needsWeapon));

  function summary(special: Part<'special'>): string {
    const cost = special.cost.trim() && ` Cost: ${special.cost}.`;
    return `${KINDS[special.kind]}.${cost} ${specialInWords(definition, special)}`;
  }
</script>

<Parts
  noun="item"
  of={root.at('specials')}
  {summary}
  adds={{
    'a special rule': (id) => newPart('special', id),
    equipment: (id) => newPart('special', id, { kind: 'equipment' }),
    'a weapon': (id) =>
      newPart('special', id, { kind: 'weapon', attacks: armed.slice(0, 1).map(({ id }) => id) }),
  }}
>
  {#snippet item(special)}
    <Text label="Name" of={special.at('name')} named />
    <Pick label="Kind" of={special.at('kind')} from={KINDS} />
    <Formula
      label="Cost for each figure"
      of={special.at('cost')}
      names={modelNames(definition)}
      placeholder="Free"
    />
    <Text label="Text on the card" of={special.at('text')} size="paragraph" />
    {#if special.value.kind === 'weapon'}
      <StatValues stats={definition.weaponStats} of={special.at('values')} />
      <Ticks label="Used for" of={special.at('attacks')} from={armed} />
      {#if armed.length === 0}<p class="hint">To use it in play, tick "Needs a weapon" on an attack.</p>{/if}
    {/if}
    <Modifiers of={special.at('modifiers')} />
  {/snippet}
</Parts>
<h3 class="caps">What every weapon has</h3>
<p class="hint">The columns of the weapon table on a card, such as Range and Strength.</p>
<StatLine noun="weapon stat" of={root.at('weaponStats')} />
